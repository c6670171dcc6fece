// Checks a typed count, and names the mistake where it is a known one.
// Needs: arithmetic.js
"use strict";

/** @typedef {{count: string, total: string, mistakes: {count: string, chance: string[], title: string, why: string}[]}} Exercise */

eachWidget("answer", (form, /** @type {Exercise} */ exercise) => {
  const input = /** @type {HTMLInputElement} */ (one(form, "input"));
  const reply = one(form, '[role="status"]');

  /** @param {Ratio} value @returns {[boolean, string]} whether it is right, and what to say */
  function judge([top, bottom]) {
    /** @param {string[]} ratio */
    const is = ([above, below]) => top * BigInt(below) === BigInt(above) * bottom;
    const count = grouped(BigInt(exercise.count));
    if (is([exercise.count, "1"])) return [true, `Right: ${count} hands.`];
    if (is([exercise.count, exercise.total])) return [true, `Right: that is the chance, from ${count} hands.`];
    const shown = bottom === 1n && String(top).length < 30 ? grouped(top) : "That";
    const known = exercise.mistakes.find((mistake) => is([mistake.count, "1"]) || is(mistake.chance));
    if (known) return [false, `${shown} is a common mistake. ${known.title}: ${known.why[0].toLowerCase()}${known.why.slice(1)}`];
    if (bottom !== 1n) return [false, "Not yet. A count of hands is a whole number."];
    return top > BigInt(exercise.count)
      ? [false, `${shown} is too many. Can your choices build one hand in two ways, or a hand that should not count?`]
      : [false, `${shown} is too few. Is there a hand that your choices cannot build?`];
  }

  form.addEventListener("submit", (submission) => {
    submission.preventDefault();
    let [right, words] = [false, "Type a count or a formula first."];
    try {
      if (input.value.trim()) [right, words] = judge(workOut(input.value));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      words = error.message;
    }
    reply.textContent = words;
    reply.classList.toggle("verdict-right", right);
  });
});
