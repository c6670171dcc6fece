// Checks a typed count or chance, and names the mistake where it is a known one.
// Needs: readings.js
"use strict";

/** @typedef {{count: string, chance: string[], title: string, why: string}} KnownMistake */
/**
 * @typedef {object} Exercise
 * @property {string | null} count of hands; null where only the chance has one right answer
 * @property {string[]} chance
 * @property {string} solution the answer, in words
 * @property {boolean} asksCount
 * @property {KnownMistake[]} mistakes
 */

/** @param {Ratio} left @param {Ratio} right @returns {bigint} with the sign of left − right */
const excess = (left, right) => left[0] * right[1] - right[0] * left[1];

/** @param {string[]} parts @returns {Ratio} */
const ratioOf = ([top, bottom = "1"]) => [BigInt(top), BigInt(bottom)];

/** @param {Side} side @param {Ratio} target */
const isExactly = (side, target) => side.readings.some(({ value }) => !excess(value, target));

/** Exactly, or to the digits given. Nothing rounds to 0 or to 1. @param {Side} side @param {Ratio} target */
function comesTo(side, target) {
  /** @param {Reading} reading */
  const rounds = ({ value: [top, bottom], ends: [low, high] }) =>
    low && top && top !== bottom && excess(low, target) * excess(high, target) <= 0n;
  return isExactly(side, target) || side.readings.some(rounds);
}

/** @param {Ratio} value */
function spoken([top, bottom]) {
  if (bottom === 1n) return String(top).length < 30 ? grouped(top) : "a very large number";
  const size = Number((top * 10n ** 30n) / bottom) / 1e30;
  const style = 0 < size && size < 1 ? "percent" : "decimal";
  const digits = Math.min(21, Math.max(4, Math.ceil(Math.log10(Math.abs(size) + 1)) + 2));
  return size && Number.isFinite(size) ? size.toLocaleString("en-GB", { style, maximumSignificantDigits: digits }) : "an extreme number";
}

/** @param {Side[]} sides @param {Exercise} exercise @returns {[boolean, string]} whether it is right, and what to say */
function mark(sides, exercise) {
  const chance = ratioOf(exercise.chance);
  const targets = exercise.count === null ? [chance] : [chance, ratioOf([exercise.count])];
  const wrong = sides.filter((side) => !targets.some((target) => comesTo(side, target)));
  if (wrong.length === sides.length) return [false, whatIsWrong(sides, exercise)];
  if (wrong.length) {
    const [{ text, readings }] = wrong;
    const value = spoken(readings[0].value);
    return [false, `One side of your = is right, but “${text}” is not${value === text || /^[\d,.%]+$/.test(text) ? "" : `: it comes to ${value}`}.`];
  }
  if (!exercise.asksCount && !sides.some((side) => comesTo(side, chance))) {
    return [true, "Right so far: that is the count. For the chance, divide it by the number of hands that there could be."];
  }
  const exact = sides.some((side) => targets.some((target) => isExactly(side, target)));
  return [true, `Right${exact ? "" : ", to the digits that you give"}: ${exercise.solution}.`];
}

/** @param {Side[]} sides @param {Exercise} exercise */
function whatIsWrong(sides, { count, chance, mistakes }) {
  const last = sides[sides.length - 1];
  const { value } = last.readings[0];
  const [top, bottom] = value;
  const shown = /^\d/.test(spoken(value)) ? spoken(value) : "That";
  const known = mistakes.find((mistake) => sides.some((side) => isExactly(side, ratioOf([mistake.count])) || comesTo(side, ratioOf(mistake.chance))));
  if (known) return `${shown} is a common mistake. ${known.title}: ${known.why[0].toLowerCase()}${known.why.slice(1)}`;
  const [above, below] = ratioOf(chance);
  if (bottom !== 1n && !last.text.includes("%") && comesTo(last, [100n * above, below])) return "Do you mean a percent? Then add the % sign.";
  if (top < 0n) return `Not yet: that comes to ${spoken(value)}, and no count or chance is below 0.`;
  if (top <= bottom && (count === null || bottom !== 1n || last.text.includes("%"))) {
    const over = excess(value, [above, below]);
    const near = 100n * (over < 0n ? -over : over) < above * bottom;
    return `Not yet: that is a chance of ${spoken(value)}, which is ${near ? "close, but " : ""}too ${over > 0n ? "high" : "low"}.`;
  }
  if (count === null) return `Not yet: that comes to ${spoken(value)}, and a chance is at most 1.`;
  if (bottom !== 1n) return `Not yet: that comes to ${spoken(value)}, which is too much for a chance and is not a whole number of hands.`;
  return top > BigInt(count)
    ? `${shown} is too many. Can your choices build one hand in two ways, or a hand that should not count?`
    : `${shown} is too few. Is there a hand that your choices cannot build?`;
}

/** The tab's own store, unless the browser forbids it. */
function tabStore() {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

eachWidget("answer", (form, /** @type {Exercise} */ exercise) => {
  const input = /** @type {HTMLInputElement} */ (one(form, "input"));
  const reply = one(form, '[role="status"]');
  // With the chance in its key, an answer is not carried over to another version of the page.
  const key = `${location.pathname}#${input.id} ${exercise.chance}`;

  /** @param {boolean} checked */
  function show(checked) {
    let [right, words] = [false, ""];
    try {
      if (checked) [right, words] = mark(sidesOf(input.value), exercise);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      words = error.message;
    }
    reply.textContent = words;
    reply.classList.toggle("verdict-right", right);
    tabStore()?.setItem(key, JSON.stringify({ typed: input.value, checked }));
  }

  const kept = JSON.parse(tabStore()?.getItem(key) ?? "null");
  if (kept) {
    input.value = kept.typed;
    show(kept.checked);
  }
  input.addEventListener("input", () => show(false));
  form.addEventListener("submit", (submission) => {
    submission.preventDefault();
    show(true);
  });
});
