// Type a word, and see its 25 Caesar shifts.
"use strict";

eachWidget("shift", (widget, /** @type {string[][]} */ families) => {
  const LETTERS = "abcdefghijklmnopqrstuvwxyz";
  const paired = new Set(families.flat());
  const input = /** @type {HTMLInputElement} */ (one(widget, "input"));

  function show() {
    const word = input.value.trim().toLowerCase();
    const usable = /^[a-z]+$/.test(word);
    const shifts = Array.from({ length: usable ? 25 : 0 }, (_, n) =>
      [...word].map((letter) => LETTERS[(LETTERS.indexOf(letter) + n + 1) % 26]).join(""));
    const found = paired.has(word) ? shifts.filter((text) => paired.has(text)) : [];
    const items = shifts.map((text) => element("li", "", found.includes(text) ? element("mark", "", text) : text));
    const pairs = found.length ? `In our list it pairs with ${found.join(", ")}.` : "It is in none of our pairs.";
    one(widget, "ol").replaceChildren(...items);
    one(widget, '[role="status"]').textContent = usable ? pairs : "Use only the letters a to z.";
  }

  input.addEventListener("input", show);
  show();
});
