// Type a word, and see its 25 Caesar shifts.
"use strict";

/** @typedef {{words: number[], stems: number[]}} Barred */

eachWidget("shift", (widget, /** @type {{families: string[][], barred: Barred}} */ data) => {
  const LETTERS = "abcdefghijklmnopqrstuvwxyz";
  const paired = new Set(data.families.flat());
  const allows = classroomFilter(data.barred);
  const input = /** @type {HTMLInputElement} */ (one(widget, "input"));

  function show() {
    const word = input.value.trim().toLowerCase();
    const usable = /^[a-z]+$/.test(word);
    const shifts = Array.from({ length: usable ? 25 : 0 }, (_, n) =>
      [...word].map((letter) => LETTERS[(LETTERS.indexOf(letter) + n + 1) % 26]).join(""));
    const found = paired.has(word) ? shifts.filter((text) => paired.has(text)) : [];
    const items = shifts.map((text) => {
      if (!allows(text)) return element("li", "left-out", "left out");
      return element("li", "", found.includes(text) ? element("mark", "", text) : text);
    });
    const pairs = found.length ? `In our list it pairs with ${found.join(", ")}.` : "It is in none of the pairs that we show.";
    one(widget, "ol").replaceChildren(...items);
    one(widget, "ol").style.setProperty("--letters", String(word.length));
    one(widget, '[role="status"]').textContent = usable ? pairs : "Use only the letters a to z.";
  }

  input.addEventListener("input", show);
  show();
});

/** The rule of textbook/caesar/classroom.py, on hashes of its words. @param {Barred} barred */
function classroomFilter(barred) {
  const [words, stems] = [new Set(barred.words), new Set(barred.stems)];
  return (/** @type {string} */ text) => {
    if (words.has(crc32(text)) || words.has(crc32(text.replace(/s$/, "")))) return false;
    for (let start = 0; start < text.length; start++) {
      for (let end = start + 1; end <= text.length; end++) {
        if (stems.has(crc32(text.slice(start, end)))) return false;
      }
    }
    return true;
  };
}

/** @param {string} text */
function crc32(text) {
  let sum = -1;
  for (const letter of text) {
    sum ^= letter.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) sum = sum & 1 ? (sum >>> 1) ^ 0xedb88320 : sum >>> 1;
  }
  return ~sum >>> 0;
}
