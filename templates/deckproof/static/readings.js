// What an answer could mean, as a student writes it: "13 × 4C3 × 12 × 4C2 = 3,744 hands".
// Needs: arithmetic.js
"use strict";

/** @typedef {{value: Ratio, ends: Ratio[]}} Reading a rounded number stands for all between its ends */
/** @typedef {{text: string, readings: Reading[]}} Side of an equals sign, its likeliest reading first */

/** In order, each way of writing and its plain sign. @type {[RegExp, string][]} */
const SPELLINGS = [
  [/\p{Pd}|−/gu, "-"],
  [/\\(left|right|[,;! ])|\$/g, ""],
  [/[[{]/g, "("],
  [/[\]}]/g, ")"],
  [/\\[dt]?binom\s*\(([^()]*)\)\s*\(/g, "c($1,"],
  [/\\[dt]?frac\s*(\((?:[^()]|\([^()]*\))*\))\s*(\((?:[^()]|\([^()]*\))*\))/g, "($1/$2)"],
  [/\\(?=[a-z%])/g, ""],
  [/(?<![a-z])\(\s*(\d+) +(\d\d?)\s*\)/g, "c($1,$2)"],
  [/\*\*/g, "^"],
  [/[×✕✖·⋅∙•∗]|(?<![a-z])(x|times|cdot)(?![a-z])|x(?=[cp]\s*\()/g, "*"],
  [/[÷⁄∕]|(?<![a-z])(over|divided by)(?![a-z])/g, "/"],
  [/(?<![a-z])(choose|ncr|comb|combin|binom|binomial)(?![a-z])/g, "c"],
  [/(?<![a-z])(npr|perm|permut)(?![a-z])/g, "p"],
  [/(?<![a-z])plus\b/g, "+"],
  [/(?<![a-z])minus\b/g, "-"],
  [/\s*factorial\b/g, "!"],
  [/\s*squared\b/g, "^2"],
  [/\s*cubed\b/g, "^3"],
  [/\s*per ?cent\b/g, "%"],
  [/\s*million\b/g, "*10^6"],
  [/\s*billion\b/g, "*10^9"],
  [/(?<=\d)e\+?(?=-?\d)/g, "*10^"],
  [/^(\D*)\bone(?= +(chance +)?(in|out)\b)/, "$1 1"],
  [/[a-z ]*\b(in|out of)( every| about| the)?\s*(?=[\d(]|[cp]\s*\()/g, " in "],
  [/(?<=\d)\s*(:|to)\s*(?=\d)/, " to "],
  [/^\s*1 to ([\d,.]+)/, "$1 to 1"],
  // Words round the sum: "There are 48 hands."
  [/^[\s~]*(?:(?![cp]\s*\()[a-z'’]+[\s:,~]+)*/, ""],
  [/\b\d+-card\b/g, ""],
  [/\s*\(?[a-z]{2}[a-z\s'’,-]*(?:(?<=\([a-z\s]+)\))?[.!]?\s*$|[.\s]+$/, ""],
  // Commas group digits in 3,744, but inside C(…) they part its two numbers.
  [/([cp]\s*\([^(),;]*),/g, "$1;"],
];

/** Each is one custom for the marks inside a number. @type {((text: string) => string)[]} */
const CUSTOMS = [
  (text) => ungrouped(text, ", '’_"),
  (text) => ungrouped(text, ". ").replace(/(?<=\d),(?=\d)/g, "."),
  (text) => ungrouped(text, ",").replace(/\./g, "*"),
];

/** @param {string} text @param {string} marks that may stand between thousands */
function ungrouped(text, marks) {
  const number = new RegExp(`(?<![\\d.])[1-9]\\d{0,2}([${marks}])\\d{3}(\\1\\d{3})*(?!\\d)`, "g");
  return text.replace(number, (digits) => digits.replace(/\D/g, ""));
}

/** @param {string} typed @returns {Side[]} @throws {RangeError} with a sentence for the reader */
function sidesOf(typed) {
  const LONGEST = 200;
  if (typed.length > LONGEST) throw new RangeError(`That is too long: the limit is ${LONGEST} characters.`);
  // A side may be only a label: "P(flush) = …".
  const isLabel = /^\s*(\D*|(p|pr|n)\s*\([^()]*[a-z]{3}[^()]*\)\s*)$/i;
  const sides = typed.split(/[=≈≃≅]|\\approx/).filter((side) => !isLabel.test(side.normalize("NFKC")));
  if (!sides.length) throw new RangeError("Type a number or a formula first.");
  return sides.map((side) => ({ text: side.trim(), readings: readingsOf(side) }));
}

/** @param {string} typed */
function readingsOf(typed) {
  const lowered = typed.replace(/⁻?[⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁹]*[cp][₀-₉])/gi, "^$& ").normalize("NFKC").toLowerCase();
  const plain = SPELLINGS.reduce((text, [way, sign]) => text.replace(way, sign), lowered);
  /** @type {Reading[]} */
  const readings = [];
  let firstFault;
  for (const custom of CUSTOMS) {
    const text = custom(plain).replace(/;/g, ",");
    for (const tight of [false, true]) {
      try {
        readings.push({ value: valueOf(text, tight), ends: endsOf(text).map((end) => valueOf(end, tight)) });
      } catch (fault) {
        firstFault ??= fault;
      }
    }
  }
  if (!readings.length) throw firstFault;
  return readings;
}

/** "1 in 694" is a chance, and so are odds of "693 to 1" against. @param {string} text @param {boolean} tight */
function valueOf(text, tight) {
  const fraction = text.replace(/^(.+) in (.+)$/, "($1)/($2)").replace(/^(.+) to (.+)$/, "($2)/(($1)+($2))");
  return workOut(fraction, tight);
}

/** The text with its rounded number half a last place down, and up. @param {string} text */
function endsOf(text) {
  const parts = text.match(/^(1\s*-\s*|1\s+in )?(\d*)(?:\.(\d+))?\s*(%|\*\s*10\s*\^\s*\(?-?\d+\s*\)?|to 1)?\s*$/);
  if (!parts) return [];
  const [, before = "", whole, places = "", after = ""] = parts;
  if (!places && !after && !before.includes("in")) return [];
  // In "1 in 650,000" the zeros are not digits, though the number must still be within 2%.
  const zeros = !places && before.includes("in") ? (whole.match(/0*$/) ?? [""])[0].length : 0;
  const half = zeros ? Math.max(0.5, Math.min(10 ** zeros / 2, Number(whole) / 50)) : `0.${"0".repeat(places.length)}5`;
  return ["-", "+"].map((sign) => `${before}(${whole || 0}.${places || 0}${sign}${half}) ${after}`);
}
