// Words to finish what is being typed. They need no Python: the page has the site's own.
"use strict";

/** The names in a typed deck, a list or the first column of a CSV. @param {string} text */
function namesIn(text) {
  const lines = linesOf(text.slice(0, 20_000));
  const isSheet = /^"?name"?[,;\t]/i.test(lines[0] ?? "");
  const names = isSheet
    ? lines.slice(1).map((line) => line.match(/^"[^"]*"|^[^,;\t]*/)?.[0])
    : lines
        .flatMap((line) => (lines.length > 1 && !line.includes(" from ") ? line : line.split(/[,()]| and | from /)))
        .flatMap((entry) => entry.match(/^\s*(?:[\d./]+ ?[%x]?|rest) +(.+?)(?: \(\w+\).*)?\s*$/)?.[1].split(" & ") ?? []);
  return names.flatMap((name) => (!name ? [] : /^(".*"|[\p{L}\d ]+)$/u.test(name) ? name : `"${name}"`));
}

/** The deck's own words first. @param {Site} data @param {Fields} fields @param {string} sort */
function wordsFor(data, fields, sort) {
  const key = { dice: "d6", coins: "coin", several: "" }[sort] ?? fields.deck;
  const ofDeck = key && Object.hasOwn(data.words, key) ? data.words[key] : namesIn(fields.draw || fields.deck);
  const defined = [fields.let, fields.ladder, fields.draw, fields.hands.replaceAll(",", "\n")].flatMap(definitionsIn);
  return [...defined.map(([name]) => name).filter((name) => /\D/.test(name)), ...ofDeck];
}

/**
 * Each word that could finish the text, and how many characters it replaces. The longest match leads.
 * @param {string} text @param {string[]} own @param {string[]} common
 * @returns {[string, number][]}
 */
function completions(text, own, common) {
  const MOST = 6;
  const recent = text.slice(-40).toLowerCase();
  const words = new Set(text.trim() ? [...own, ...common] : common);
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const { index } of recent.matchAll(/(?<![\p{L}\d_"])("?[\p{L}\d]|"|$)/gu)) {
    const begun = recent.slice(index);
    if (!begun && (found.size || /\)$/.test(recent))) break;
    for (const word of words) {
      const spelling = word.toLowerCase().slice(word[0] === '"' && begun[0] !== '"' ? 1 : 0);
      if (spelling.startsWith(begun) && spelling !== begun && !found.has(word)) found.set(word, begun.length);
    }
  }
  return [...found].slice(0, MOST);
}

/** A row of buttons under the box. Tab passes over them, and the arrow keys lead through them. @param {Site} data @param {Form} form @param {HTMLElement} row */
function suggestionsFor(data, { box, sort, read }, row) {
  /** @type {{deck: string, words: string[]} | undefined} from the engine, which also knows a list's tags */
  let learnt;

  function offer() {
    const [{ fields }, end] = [read(), box.selectionEnd ?? 0];
    const own = [...(learnt?.deck === fields.deck + fields.draw ? learnt.words : []), ...wordsFor(data, fields, sort.value)];
    const buttons = completions(box.value.slice(0, end), own, data.words[""]).map(([word, begun]) =>
      buttonThat("", () => {
        box.setRangeText(word.endsWith("(") || /\([^)]*$/.test(box.value.slice(0, end)) ? word : `${word} `, end - begun, end, "end");
        box.focus();
        box.dispatchEvent(new Event("input", { bubbles: true }));
      }, word),
    );
    row.replaceChildren(...buttons.map((button) => Object.assign(button, { tabIndex: -1 })));
    row.hidden = false;
  }

  box.addEventListener("input", offer);
  box.addEventListener("click", () => row.hidden || offer());
  box.addEventListener("keydown", (press) => {
    if (press.key === "ArrowLeft" || press.key === "ArrowRight") setTimeout(() => row.hidden || offer());
    if (press.key !== "ArrowDown" || box.selectionEnd !== box.value.length) return;
    press.preventDefault();
    offer();
    all(row, "button")[0]?.focus();
  });
  row.addEventListener("keydown", (press) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Escape: -Infinity }[press.key];
    if (!step) return;
    press.preventDefault();
    const buttons = all(row, "button");
    (buttons[buttons.indexOf(/** @type {HTMLElement} */ (press.target)) + step] ?? box).focus();
  });
  sort.addEventListener("change", () => (row.hidden = true));
  return {
    hide: () => (row.hidden = true),
    /** @param {Fields} fields @param {string[]} words */
    learn: (fields, words) => (learnt = { deck: fields.deck + fields.draw, words }),
  };
}
