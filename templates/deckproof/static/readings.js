// What an answer could mean, as a student writes it: "P(full house) = 3,744/C(52,5) ≈ 0.144%".
// Every word and sign is given a meaning, or the answer is refused: nothing is dropped.
// Needs: arithmetic.js
"use strict";

/**
 * @typedef {object} Reading
 * @property {Ratio} value of odds, their chance
 * @property {Ratio[]} ends a rounded number stands for all between these
 * @property {boolean} rough it has fewer than two significant figures
 * @property {bigint} digits it is exact if this many agree, where a root is involved; otherwise 0
 * @property {"" | "against" | "in favour"} odds how it was read, if it is odds
 */
/** @typedef {{text: string, readings: Reading[]}} Side of an equals sign, its likeliest reading first */
/**
 * @typedef {object} Setting what the problem lends to the reading of an answer
 * @property {string} wording its words may name the answer, as in "3,744 full houses"
 * @property {boolean} inFavour odds are in favour, unless the answer says otherwise
 * @property {string} moment "mean", "variance" or "standard deviation", if one of them is asked
 * @property {string[]} value the answer
 */

/** In order, each way of writing and its plain sign. @type {[RegExp, string][]} */
const SPELLINGS = [
  [/\p{Pd}|−/gu, "-"],
  [/\\(left|right|[,;! ])|\\?[$£€]/g, ""],
  [/\{,\}/g, ","],
  [/\\sqrt(?!\s*\[)|(?<![a-z\\])(sqrt|square root( of)?)(?![a-z])/g, "√"],
  [/[[{]/g, "("],
  [/[\]}]/g, ")"],
  [/\\[dt]?binom\s*\(([^()]*)\)\s*\(/g, "c($1,"],
  [/\\[dt]?frac\s*(\((?:[^()]|\([^()]*\))*\))\s*(\((?:[^()]|\([^()]*\))*\))/g, "($1/$2)"],
  [/\\(?=[a-z%])/g, ""],
  [/(?<![a-z])\(\s*(\d+) +(\d\d?)\s*\)/g, "c($1,$2)"],
  [/\*\*/g, "^"],
  [/\^\s*(0?\.5(?!\d)|\(\s*(0?\.5|1\s*[/⁄]\s*2)\s*\))/g, "^½"],
  [/(?<=\d) and (?=\d+[/⁄]\d)/g, " "],
  [/[×✕✖·⋅∙•∗]|(?<=[\d)!%]\s*)(x|times|cdot)(?![a-z])|x(?=[cp]\s*\()/g, "*"],
  [/[÷⁄∕]|(?<=[\d)!]\s*)(over|divided by)(?![a-z])/g, "/"],
  [/(?<![a-z])(choose|ncr|comb|combin|binom|binomial)(?=\s*[\d(])/g, "c"],
  [/(?<![a-z])(npr|perm|permut)(?![a-z])/g, "p"],
  [/(?<![a-z])plus\b/g, "+"],
  [/(?<![a-z])(minus|negative)(?=\s*[\d(.])/g, "-"],
  [/\s*factorial\b/g, "!"],
  [/\s*squared\b/g, "^2"],
  [/\s*cubed\b/g, "^3"],
  [/\s*per ?cent\b/g, "%"],
  [/\b(a|one)(?= (thousand|[mb]illion)\b)|\bone(?= +(chance +)?(in|out)\b)|(?<=\bto )one\b/g, "1"],
  [/\s*thousand\b/g, "*10^3"],
  [/\s*million\b/g, "*10^6"],
  [/\s*billion\b/g, "*10^9"],
  [/(?<=\d)e\+?(?=-?\d)/g, "*10^"],
  [/\bout of\b/g, "in"],
  [/(?<=[\d)]\s*)(:|-to-)/g, " to "],
  [/~/g, " about "],
  // Commas group digits in 3,744, but inside C(…) they part its two numbers.
  [/(?<![a-z])([cp]\s*\([^(),;]*),/g, "$1;"],
];

/** Each is one custom for the marks inside a number. @type {((text: string) => string)[]} */
const CUSTOMS = [
  (text) => ungrouped(text, ", '’_"),
  (text) => ungrouped(text, ". ").replace(/(?<=\d),(?=\d)/g, "."),
  // A dot multiplies in 13.4.12.6, but never where every dot could be a decimal point.
  (text) => (/\.\d+\.\d|\)\.|\.[(cp]/.test(text) ? ungrouped(text, ",").replace(/\./g, "*") : ungrouped(text, ",")),
];

/** @param {string} words */
const anyOf = (words) => new RegExp(`^(${words.trim().split(/\s+/).join("|")})$`);

/** Words that may name an answer, whatever the problem. */
const NAMING = anyOf(`
  a an the it its it's there that which this so i get we you my of with in to for on per each every all is are
  answer result total number count chances? probability prob odds mean average expected expectation value
  variance standard deviation sd exactly possible different distinct ways? hands? outcomes? orders? deals?
  arrangements? combinations? sequences? games? \\w+-card`);
const HEDGES = anyOf("about around approx approximately roughly nearly almost");
const LOSING = anyOf("lose loses loss");
const WINNING = anyOf("win wins winnings gain gains profit");
/** "Find your expected loss" and "How much will you lose?" count a loss as positive. "You lose $1" does not. */
const ASKS_FOR_A_LOSS = /((expected|average|mean|(is|be) (your|his|her)) (net )?(loss|cost)|\b(much|amount|what|expect to)\b((?!\b(if|when|and|or)\b)[^.?,])*\b(loses?|lost|cost))\b(?! or\b)/i;
/** These change what a number says, so they never pass as a name, though the problem may use them. */
const SIZING = anyOf(`
  more most less least fewer than over under above below up not no never or except but half twice double
  tens? dozens? hundreds? thousands? millions? negative minus lose loses loss cents? [b-z]`);
const RELATION = /[=≈≃≅;]|\\approx|, |(?<=[a-z)]):(?!\d)|(?<=[a-z]):|\b(?:(?:which |that )?is|are|equals|or)\b/gi;
const WORD = /\d+-card\b|\p{L}+(?:['’-]\p{L}+)*/gu;
const MIXED_NUMBER = /(?<![\d.]|[\^/√cp][\s-]*)(\d+) +([1-9]\d*)\s*\/\s*(\d+)(?![\d.]|\s*[\^!cp])/g;
const SMALL_FRACTION = /(?<=(\d ?)?)([¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+)/g;
const KEY_DIGITS = 18n; // that are sure in a standard deviation, which the page has as a decimal
const GAP = "\ue000"; // stands for a word that only names

/** @param {string} text @param {string} marks that may stand between thousands */
function ungrouped(text, marks) {
  const number = new RegExp(`(?<![\\d.])[1-9]\\d{0,2}([${marks}])\\d{3}(\\1\\d{3})*(?!\\d)`, "g");
  return text.replace(number, (digits) => digits.replace(/\D/g, ""));
}

/** @param {string} typed @param {Setting} setting @returns {Side[]} @throws {RangeError} with a sentence for the reader */
function sidesOf(typed, setting) {
  const LONGEST = 200;
  if (typed.length > LONGEST) throw new RangeError(`That is too long: the limit is ${LONGEST} characters.`);
  if (!/\d/.test(typed.normalize("NFKC"))) throw new RangeError("Type a number or a formula first.");
  const own = new Set(setting.wording.toLowerCase().match(new RegExp(`${WORD.source}|\\d+`, "gu")));
  /** @param {string} word */
  const names = (word) => NAMING.test(word) || (setting.moment === "mean" && WINNING.test(word)) || [word, `${word}s`, word.replace(/s$/, ""), word.replace(/es$/, "")].some((form) => own.has(form));
  /** @param {string} text */
  const depthAfter = (text) => text.split(/[([{]/).length - text.split(/[)\]}]/).length;
  const relations = [...typed.matchAll(RELATION)].filter(({ index }) => !depthAfter(typed.slice(0, index)));
  const labelled = relations.filter(({ 0: sign, index }) => !/or|[,;]/i.test(sign) && isLabel(typed.slice(0, index), names)).at(-1);
  const label = typed.slice(0, labelled?.index ?? 0).toLowerCase();

  /** @type {Side[]} */
  const sides = [];
  let [start, hedged] = [label.length, false];
  for (const { 0: sign, index } of [...relations, { 0: "", index: typed.length }]) {
    const text = typed.slice(start, index).trim();
    if (index < start) continue;
    if (text) sides.push({ text, readings: readingsOf(text, label, hedged, names, setting) });
    hedged = (hedged && !text) || /[≈≃≅]|approx/.test(sign);
    start = index + sign.length;
  }
  if (!sides.length) throw new RangeError("Type a number or a formula first.");
  return sides;
}

/** Whether it only names what is asked: "P(X ≥ 2)", "n", "The chance of two aces". @param {string} typed @param {(word: string) => boolean} names */
function isLabel(typed, names) {
  const symbol = /(?<![a-z])(p|pr|prob|n|e|var|sd)\s*[([{](?![\d\s]+[,;][\d\s]+\))([^()[\]]|\([^()]*\))*[)\]}]|\|\w\||#/g;
  const text = typed.normalize("NFKC").toLowerCase().replace(/\$/g, "").replace(symbol, " n ");
  const words = text.match(new RegExp(`${WORD.source}|\\d+|[^\\s=:,]`, "gu")) ?? [];
  const isLetter = (word = "") => /^\p{L}$/u.test(word);
  const last = words.at(-1) ?? "";
  const endsInAName = isLetter(last) || LOSING.test(last) || !(SIZING.test(last) || /^\d+$/.test(last));
  return endsInAName && !/^\d+$/.test(words[0] ?? "") && words.every((word) => isLetter(word) || names(word) || LOSING.test(word) || directionIn(word));
}

/** @param {string} text @returns {Reading["odds"]} */
function directionIn(text) {
  return /\bagainst\b/.test(text) ? "against" : /\bfavou?r\b|\bodds (for|on)\b|\bto .*\b(for|on)\W*$/.test(text) ? "in favour" : "";
}

/** The sign that "win" or "lose" gives a mean, or 0 if it has neither. @param {string} text @param {Setting} setting */
function signIn(text, { wording, value }) {
  const [wins, loses] = [WINNING, LOSING].map((kind) => (text.match(WORD) ?? []).some((word) => kind.test(word)));
  if (wins && loses) throw new RangeError("That says both a win and a loss. Keep only one of them.");
  const ofLosses = ASKS_FOR_A_LOSS.test(wording) && !value[0].startsWith("-");
  return (Number(wins) - Number(loses)) * (ofLosses ? -1 : 1);
}

/**
 * @param {string} typed one side
 * @param {string} label what the answer calls it
 * @param {boolean} hedged it follows "≈"
 * @param {(word: string) => boolean} names
 * @param {Setting} setting
 */
function readingsOf(typed, label, hedged, names, setting) {
  const lowered = typed
    .replace(SMALL_FRACTION, (_, whole, part) => (whole ? ` ${part}` : `(${part})`).normalize("NFKC"))
    .replace(/⁻?[⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁹]*[cp][₀-₉])/gi, "^$& ")
    .normalize("NFKC")
    .toLowerCase();
  const spelled = SPELLINGS.reduce((text, [way, sign]) => text.replace(way, sign), lowered);
  const isMean = setting.moment === "mean";
  const sign = isMean ? signIn(spelled, setting) || signIn(label, setting) : 0;
  const gapped = spelled.replace(/\.\s*$|(?<=approx)\./, "").replace(WORD, (word) => {
    if (/^(c|p|in|to)$/.test(word)) return word;
    if (HEDGES.test(word)) hedged = true;
    else if (!(isMean && LOSING.test(word)) && !directionIn(word) && (SIZING.test(word) || !names(word))) {
      throw new RangeError(`“${word}” does not belong there. Give one number or formula.`);
    }
    return GAP;
  });
  // Names may stand before and after the number, and round the "in" or "to" that joins two numbers.
  const naming = `(?:[\\s${GAP}]|\\b(?:in|to)\\b|\\([\\s${GAP}]+\\))*`;
  const bare = gapped
    .replace(new RegExp(`^${naming}|${naming}$`, "g"), "")
    .replace(new RegExp(`[\\s${GAP}]*\\b(in|to)\\b[\\s${GAP}]*`), " $1 ");
  if (bare.includes(GAP)) throw new RangeError("There are words between your numbers. Join them with signs, such as * or /.");
  if (sign < 0 && bare.startsWith("-")) throw new RangeError("That has a minus sign and a word that means one. Keep only one of them.");
  const said = directionIn(spelled) || (/%| in /.test(bare) ? "" : directionIn(label));
  const odds = said || (bare.includes(" to ") ? (setting.inFavour ? "in favour" : "against") : "");
  const plain = odds && !bare.includes(" to ") ? `${bare} to 1` : bare;
  const digits = setting.moment === "standard deviation" ? KEY_DIGITS : /[√½]/.test(plain) ? ROOT_DIGITS / 2n : 0n;

  /** @type {Reading[]} */
  const readings = [];
  let firstFault;
  for (const custom of CUSTOMS) {
    const text = custom(plain)
      .replace(/;/g, ",")
      .replace(MIXED_NUMBER, (mixed, whole, top, bottom) => (BigInt(top) < BigInt(bottom) ? `(${whole}+${top}/${bottom})` : mixed));
    for (const tight of [false, true]) {
      /** @param {string} formula @returns {Ratio} */
      const value = (formula) => {
        const [top, bottom] = workOut(asFraction(formula, odds), tight);
        return [sign < 0 ? -top : top, bottom];
      };
      try {
        const { ends, rough } = roundingOf(text, hedged);
        readings.push({ value: value(text), ends: ends.map(value), rough, digits, odds });
      } catch (fault) {
        firstFault ??= fault;
      }
    }
  }
  if (!readings.length) throw firstFault;
  return readings;
}

/** "1 in 694" is a chance, and so are odds. @param {string} text @param {Reading["odds"]} odds */
function asFraction(text, odds) {
  const share = odds === "in favour" ? "($1)/(($1)+($2))" : "($2)/(($1)+($2))";
  return text.replace(/^(.+) in (.+)$/, "($1)/($2)").replace(/^(.+) to (.+)$/, share);
}

/**
 * The text with its rounded number half a last place down, and up. A formula has no such number.
 * @param {string} text
 * @param {boolean} hedged so that a whole number, or the bottom of 1/694, is rounded too
 */
function roundingOf(text, hedged) {
  const parts = text.match(/^(-|1\s*-|1 in |1 to |1\s*\/)?\s*(\d*)(?:\.(\d+))?\s*((?:\*\s*(?:100|10\s*\^\s*\(?-?\d+\s*\)?))?\s*(?:%| to 1)?)$/);
  const [, before = "", whole = "", places = "", after = ""] = parts ?? [];
  if (!(places || /[%^]|to/.test(after) || /in|to/.test(before) || (whole && hedged))) return { ends: [], rough: false };
  // Of the zeros that end 650,000, none is a figure. Of those that end 700, the first may be.
  const zeros = places ? 0 : Math.min(whole.length - whole.replace(/0+$/, "").length, Math.max(whole.length - 2, 0));
  const half = zeros ? `5${"0".repeat(zeros - 1)}` : `0.${"0".repeat(places.length)}5`;
  const scale = after.replace(" to 1", "");
  const ends = ["-", "+"].map((sign) => `${before}((${whole || 0}.${places || 0}${sign}${half})${scale})${after.slice(scale.length)}`);
  // 1 − 0.9986 has the figures of 0.0014.
  const figures = /^1\s*-/.test(before) && places ? String(10n ** BigInt(places.length) - BigInt(places)) : whole + places;
  return { ends, rough: figures.replace(/^0+/, "").length < 2 };
}
