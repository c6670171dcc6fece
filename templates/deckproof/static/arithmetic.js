// A typed formula, parsed and worked out in exact fractions. It is never run as code.
"use strict";

/** @typedef {[bigint, bigint]} Ratio */

/** @param {string} text @returns {Ratio} @throws {RangeError} with a sentence for the reader */
function workOut(text) {
  const LONGEST = 200;
  const LARGEST_ARGUMENT = 1000n;
  const LARGEST = 10n ** 3000n;
  if (text.length > LONGEST) throw new RangeError(`That is too long: the limit is ${LONGEST} characters.`);
  // Commas group digits in 3,744, but inside C(…) they part its two numbers.
  const tokens = [...text.toLowerCase().replace(/[×·⋅x]/g, "*").replace(/\*\*/g, "^").replace(/−/g, "-").replace(/÷/g, "/")
    .replace(/[⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize("NFKC")}`)
    .replace(/([cp]\s*\([^(),]*),/g, "$1;")
    .match(/\d{1,3}(?:,\d{3})+(?!\d)|\d+|\S/g) ?? []];

  /** @param {string[]} wanted */
  const take = (...wanted) => (wanted.includes(tokens[0]) ? tokens.shift() : undefined);
  const unexpected = () => new RangeError(tokens.length ? `“${tokens[0]}” does not belong there.` : "The formula stops too soon.");
  const tooLarge = () => new RangeError("That number is too large to be a count of hands.");

  /** @param {string[]} wanted */
  function need(...wanted) {
    if (!take(...wanted)) throw unexpected();
  }

  /** @param {bigint} top @param {bigint} bottom @returns {Ratio} */
  function ratio(top, bottom = 1n) {
    if (!bottom) throw new RangeError("That divides by zero.");
    if ([top, bottom].some((part) => part > LARGEST || -part > LARGEST)) throw tooLarge();
    return top % bottom ? [top, bottom] : [top / bottom, 1n];
  }

  /** @param {Ratio} value */
  function small([top, bottom]) {
    if (bottom !== 1n || top < 0n) throw new RangeError("C, P, ! and ^ need whole numbers.");
    if (top > LARGEST_ARGUMENT) throw tooLarge();
    return top;
  }

  /** n (n − 1) … to k factors. @param {bigint} n @param {bigint} k */
  function falling(n, k) {
    let product = 1n;
    for (let done = 0n; done < k; done++) product *= n - done;
    return product;
  }

  /** @param {string} kind @param {Ratio} from @param {Ratio} taken */
  function ways(kind, from, taken) {
    const [n, k] = [small(from), small(taken)];
    return ratio(falling(n, k) / (kind === "c" ? falling(k, k) : 1n));
  }

  /** @returns {Ratio} */
  function atom() {
    const kind = take("c", "p");
    if (take("(")) {
      let value = sum();
      if (kind) {
        need(";", ",");
        value = ways(kind, value, sum());
      }
      need(")");
      return value;
    }
    if (kind || !/^\d/.test(tokens[0] ?? "")) throw unexpected();
    const value = ratio(BigInt((tokens.shift() ?? "").replace(/,/g, "")));
    const between = /^\d/.test(tokens[1] ?? "") && take("c", "p"); // 52C5, as on a calculator
    return between ? ways(between, value, atom()) : value;
  }

  /** @returns {Ratio} */
  function power() {
    let value = atom();
    while (take("!")) value = ways("p", value, value);
    if (!take("^")) return value;
    const exponent = small(power());
    if (value.join("").length * Number(exponent) > 6000) throw tooLarge();
    return ratio(value[0] ** exponent, value[1] ** exponent);
  }

  function product() {
    let value = power();
    for (let sign; (sign = take("*", "/")) || ["(", "c", "p"].includes(tokens[0]); ) {
      const [top, bottom] = sign === "/" ? power().slice().reverse() : power();
      value = ratio(value[0] * top, value[1] * bottom);
    }
    return value;
  }

  function sum() {
    let value = product();
    for (let sign; (sign = take("+", "-")); ) {
      const [top, bottom] = product();
      value = ratio(value[0] * bottom + (sign === "+" ? top : -top) * value[1], value[1] * bottom);
    }
    return value;
  }

  const value = sum();
  if (tokens.length) throw unexpected();
  return value;
}
