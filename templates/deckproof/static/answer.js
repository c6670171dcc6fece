// Checks a typed count, chance or mean, and names the mistake where it is a known one.
// Needs: readings.js
"use strict";

/** @typedef {{count: string, chance: string[], title: string, why: string}} KnownMistake */
/**
 * @typedef {object} Exercise
 * @property {"chance" | "count" | "either" | "odds" | "number"} asks a number is a mean, or the like
 * @property {string} moment which number that is: "mean", "variance" or "standard deviation"
 * @property {string[]} value the chance, or that number
 * @property {string | null} count null where the outcomes can be counted in several ways
 * @property {string} unit what is counted, such as "hand"
 * @property {string} units
 * @property {string} solution the answer, in words
 * @property {string} wording
 * @property {boolean} inFavour
 * @property {KnownMistake[]} mistakes
 */

/** @param {Ratio} left @param {Ratio} right @returns {bigint} with the sign of left − right */
const excess = (left, right) => left[0] * right[1] - right[0] * left[1];

/** @param {string[]} parts @returns {Ratio} */
const ratioOf = ([top, bottom = "1"]) => [BigInt(top), BigInt(bottom)];

/** @param {bigint} number */
const sizeOf = (number) => (number < 0n ? -number : number);

/** @param {Side} side @param {Ratio} target */
const isExactly = (side, target) =>
  side.readings.some(({ value, digits }) => sizeOf(excess(value, target)) * 10n ** digits <= (digits && sizeOf(target[0]) * value[1]));

/** Whether it is the target rounded. No chance rounds to 0 or to 1. @param {Reading} reading @param {Ratio} target */
function rounds({ value: [top, bottom], ends: [low, high] }, target) {
  const isChance = 0n < target[0] && target[0] < target[1];
  return low && top && !(isChance && top === bottom) && excess(low, target) * excess(high, target) <= 0n;
}

/** Exactly, or to two significant figures or more. @param {Side} side @param {Ratio} target */
const comesTo = (side, target) => isExactly(side, target) || side.readings.some((reading) => !reading.rough && rounds(reading, target));

/** @param {Ratio} value */
function spoken([top, bottom], asChance = true) {
  if (bottom === 1n) return String(top).length < 30 ? grouped(top) : "a very large number";
  const size = Number(`${(top * 10n ** 30n) / bottom}e-30`); // dividing could take a half to just under it
  const style = asChance && 0 < size && size < 1 ? "percent" : "decimal";
  const digits = Math.min(21, Math.max(4, Math.ceil(Math.log10(Math.abs(size) + 1)) + 2));
  return size && Number.isFinite(size) ? size.toLocaleString("en-GB", { style, maximumSignificantDigits: digits }) : "an extreme number";
}

/** The names that an answer may give to each figure. @type {[string, RegExp][]} */
const FIGURES = [
  ["mean", /\b(mean|average|expect\w*|mu)\b|μ|^\W*e\s*[([]\s*\w\s*[)\]]\W*[=≈:]/],
  ["variance", /\bvar(iance)?\b|^\W*v\s*[([]|(σ|sigma)\s*(²|\^\s*2)/],
  ["standard deviation", /\b(deviation|sd|s\.d)\b|(σ|sigma)(?!\s*[²^])/],
  ["chance", /\b(chances?|probability|prob)\b|^\W*pr?\s*[([][^,]*[)\]]\s*[=≈:]/],
];

/** Refuses an answer that calls itself another figure than the one asked for. @param {string} typed @param {Exercise} exercise */
function checkName(typed, { moment, asks }) {
  const named = FIGURES.filter(([, names]) => names.test(typed.toLowerCase())).map(([figure]) => figure);
  const other = named.find((figure) => figure !== (moment || "chance"));
  if (!other) return;
  const wanted = moment || { count: "count", odds: "odds" }[/** @type {string} */ (asks)] || "chance";
  throw new RangeError(`Not yet: that names the ${other}, but this box is for the ${wanted}.`);
}

/** @param {Side[]} sides @param {Exercise} exercise @returns {[boolean, string]} whether it is right, and what to say */
function mark(sides, exercise) {
  const { asks, count, solution } = exercise;
  const value = ratioOf(exercise.value);
  const targets = count === null ? [value] : [value, ratioOf([count])];
  // "3744/2598960 × 100" is the step to a percent, where a percent comes of it.
  const toPercent = sides.some(({ text }) => /%|per ?cent/i.test(text));
  /** @param {Side} side */
  const isRight = (side) =>
    targets.some((target) => comesTo(side, target)) ||
    (toPercent && /[*×x·]\s*100$|^100\s*[*×x·(]/i.test(side.text) && comesTo(side, [100n * value[0], value[1]]));
  const wrong = sides.filter((side) => !isRight(side));
  if (wrong.length === sides.length) return [false, whatIsWrong(sides, exercise)];
  if (wrong.length) {
    const [{ text, readings }] = wrong;
    const shown = spoken(readings[0].value, asks !== "number");
    const why = nearMiss(wrong[0], targets);
    const comes = why || shown === text || /^[\d,.%]+$/.test(text) ? "" : `: it comes to ${shown}`;
    return [false, `Part of your answer is right, but “${text}” is not${comes}. ${why}`.trim()];
  }
  const givesValue = sides.some((side) => comesTo(side, value));
  if (asks === "count" && !sides.some((side) => comesTo(side, targets[1]))) {
    return [false, "Not yet: that is the chance, but the question asks how many."];
  }
  if (asks === "odds" && !sides.some(({ readings }) => readings[0].odds)) {
    return [false, `Not yet: that is the ${givesValue ? "chance" : "count"}, but the question asks for odds, such as 5 to 2.`];
  }
  if (asks === "chance" && !givesValue) {
    return [true, `Right so far: that is the count. For the chance, divide it by the number of ${exercise.units} that there could be.`];
  }
  const exact = sides.some((side) => targets.some((target) => isExactly(side, target)));
  return [true, `Right${exact ? "" : ", to the digits that you give"}: ${solution}.`];
}

/** What to mend in a side that all but says a target, if it does. @param {Side} side @param {Ratio[]} targets */
function nearMiss(side, targets) {
  const [[top, bottom]] = targets;
  const [{ odds, value }] = side.readings;
  if (odds && comesTo(side, [bottom - top, bottom])) {
    const other = odds === "against" ? "in favour" : "against";
    return `Those odds were read as ${odds}, so they are the wrong way round. Turn them round, or say “${other}”.`;
  }
  if (side.readings.some((reading) => targets.some((target) => rounds(reading, target)))) {
    return "A rounded answer needs two significant figures or more.";
  }
  const [, count] = targets;
  const place = 10n ** BigInt(String(value[0]).match(/0*$/)?.[0].length ?? 0);
  const isPlain = value[1] === 1n && side.text.replace(/\D/g, "") === String(value[0]);
  // Below 100, a round number is more likely a wrong count.
  if (count && isPlain && count[0] >= 100n && place <= count[0] && 2n * sizeOf(value[0] - count[0]) <= place) {
    return `${spoken(value)} looks like the count, rounded. Give the exact count.`;
  }
  const isUnitFraction = /^1\s*\/[\s\d,]+$/.test(side.text) && top > 0n && (2n * bottom + top) / (2n * top) === value[1];
  return isUnitFraction ? "That fraction is not exact. If you have rounded it, put ≈ or “about” before it." : "";
}

/** @param {Side[]} sides @param {Exercise} exercise */
function whatIsWrong(sides, { asks, count, unit, units, mistakes, value: wanted }) {
  const last = sides[sides.length - 1];
  const { value } = last.readings[0];
  const [top, bottom] = value;
  const shown = /^\d/.test(spoken(value)) ? spoken(value) : "That";
  const known = mistakes.find((mistake) => sides.some((side) => isExactly(side, ratioOf([mistake.count])) || comesTo(side, ratioOf(mistake.chance))));
  if (known) return `${shown} is a common mistake. ${known.title}: ${known.why[0].toLowerCase()}${known.why.slice(1)}`;
  const [above, below] = ratioOf(wanted);
  const why = nearMiss(last, count === null ? [[above, below]] : [[above, below], ratioOf([count])]);
  if (why) return `Not yet. ${why}`;
  const over = excess(value, [above, below]);
  const miss = `${100n * sizeOf(over) < sizeOf(above) * bottom ? "close, but " : ""}too ${over > 0n ? "high" : "low"}`;
  if (asks === "number") return `Not yet: that comes to ${spoken(value, false)}, which is ${miss}.`;
  if (bottom !== 1n && !last.text.includes("%") && comesTo(last, [100n * above, below])) return "Do you mean a percent? Then add the % sign.";
  if (top < 0n) return `Not yet: that comes to ${spoken(value)}, and no count or chance is below 0.`;
  if (top <= bottom && (count === null || bottom !== 1n || last.text.includes("%"))) return `Not yet: that is a chance of ${spoken(value)}, which is ${miss}.`;
  if (count === null) return `Not yet: that comes to ${spoken(value)}, and a chance is at most 1.`;
  if (bottom !== 1n) return `Not yet: that comes to ${spoken(value)}, which is too much for a chance and is not a whole number of ${units}.`;
  return top > BigInt(count)
    ? `${shown} is too many. Can your choices build one ${unit} in two ways, or one that should not count?`
    : `${shown} is too few. Can your choices build every ${unit} that should count?`;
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
  // With the value in its key, an answer is not carried over to another version of the page.
  const key = `${location.pathname}#${input.id} ${exercise.value}`;

  /** @param {boolean} checked */
  function show(checked) {
    let [right, words] = [false, ""];
    try {
      if (checked) checkName(input.value, exercise);
      if (checked) [right, words] = mark(sidesOf(input.value, exercise), exercise);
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
