// A formula in plain signs, parsed and worked out in fractions. It is never run as code.
"use strict";

/** @typedef {[bigint, bigint]} Ratio with a positive bottom, which is 1 for a whole number */

const LARGEST_ARGUMENT = 2000n;
const MOST_DIGITS = 12000;
const LARGEST = 10n ** BigInt(MOST_DIGITS);
const ROOT_DIGITS = 200n; // of a square root that is no fraction; all else is exact

/**
 * @param {string} text of numbers, `+ - * / ^ ! % √ ^½`, round brackets, `c(n,k)`, `p(n,k)` and `52c5`
 * @param {boolean} tight whether `13!/5!8!` divides by both factorials
 * @returns {Ratio}
 * @throws {RangeError} with a sentence for the reader
 */
function workOut(text, tight) {
  const tokens = [...(text.match(/\d*\.\d+|\d+|[a-z]+|\S/gu) ?? [])];

  /** @param {string[]} wanted */
  const take = (...wanted) => (wanted.includes(tokens[0]) ? tokens.shift() : undefined);
  const isNumber = (token = "") => /^\.?\d/.test(token);
  const unexpected = () => new RangeError(tokens.length ? `“${tokens[0]}” does not belong there.` : "The formula stops too soon.");
  const tooLarge = () => new RangeError("That number is too large to work out.");

  /** @param {string} wanted */
  function need(wanted) {
    if (take(wanted)) return;
    throw wanted === ")" && !tokens.length ? new RangeError("A bracket is never closed.") : unexpected();
  }

  /** @param {bigint} top @param {bigint} bottom @returns {Ratio} */
  function ratio(top, bottom = 1n) {
    if (!bottom) throw new RangeError("That divides by zero.");
    if (bottom < 0n) return ratio(-top, -bottom);
    if (top > LARGEST || -top > LARGEST || bottom > LARGEST) throw tooLarge();
    return top % bottom ? [top, bottom] : [top / bottom, 1n];
  }

  /** @param {Ratio} left @param {Ratio} right */
  const times = (left, right) => ratio(left[0] * right[0], left[1] * right[1]);

  /** @param {Ratio} value */
  function small([top, bottom], largest = LARGEST_ARGUMENT) {
    if (bottom !== 1n || top < 0n) throw new RangeError("C, P, ! and ^ need whole numbers.");
    if (top > largest) throw tooLarge();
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
    const [n, k] = [small(from, 10n ** 9n), small(taken)];
    return ratio(falling(n, k) / (kind === "c" ? falling(k, k) : 1n));
  }

  /** By Newton's method, from above. @param {Ratio} value */
  function root([top, bottom]) {
    if (top < 0n) throw new RangeError("A number below 0 has no square root.");
    const square = top * bottom * 100n ** ROOT_DIGITS;
    let guess = 4n ** BigInt(square.toString(16).length);
    while (guess * guess > square) guess = (guess + square / guess) / 2n;
    return ratio(guess, bottom * 10n ** ROOT_DIGITS);
  }

  /** @returns {Ratio} */
  function atom() {
    if (take("√")) return root(tokens[0] === "(" ? atom() : power());
    const kind = take("c", "p");
    if (take("(")) {
      let value = sum();
      if (kind) {
        need(",");
        value = ways(kind, value, sum());
      }
      need(")");
      return value;
    }
    if (kind || !isNumber(tokens[0])) throw unexpected();
    const [whole, places = ""] = (tokens.shift() ?? "").split(".");
    return ratio(BigInt(whole + places), 10n ** BigInt(places.length));
  }

  /** @returns {Ratio} */
  function power() {
    let value = atom();
    const between = isNumber(tokens[1]) && take("c", "p"); // 52C5, as on a calculator
    if (between) value = ways(between, value, atom());
    while (take("!")) value = ways("p", value, value);
    if (take("%")) value = times(value, [1n, 100n]);
    if (!take("^")) return value;
    if (take("½")) return root(value);
    const [top, bottom] = signed(power);
    const exponent = small([top < 0n ? -top : top, bottom]);
    if (value.join("").length * Number(exponent) > 2 * MOST_DIGITS) throw tooLarge();
    const [above, below] = value.map((part) => part ** exponent);
    return top < 0n ? ratio(below, above) : ratio(above, below);
  }

  /** @param {() => Ratio} rest */
  const signed = (rest) => (take("-") ? times([-1n, 1n], rest()) : rest());
  const factorFollows = () => ["(", "c", "p", "√"].includes(tokens[0]) || isNumber(tokens[0]);

  function factor() {
    let value = signed(power);
    while (tight && factorFollows()) value = times(value, power());
    return value;
  }

  function product() {
    let value = factor();
    for (let sign; (sign = take("*", "/")) || factorFollows(); ) {
      const [top, bottom] = factor();
      value = times(value, sign === "/" ? [bottom, top] : [top, bottom]);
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

  // Factors may stand side by side, as in 13C1 4C3 or 2^5 117, but "6 8" is not 48.
  tokens.forEach((token, place) => {
    const joined = ["c", "p", "^"].includes(tokens[place - 1]) || ["c", "p", "!"].includes(tokens[place + 2]);
    if (isNumber(token) && isNumber(tokens[place + 1]) && !joined) throw new RangeError(`Put a sign between ${token} and ${tokens[place + 1]}.`);
  });
  const value = sum();
  if (tokens.length) throw unexpected();
  return value;
}
