// Build a hand: pick cards, and see the hand's type and its odds.
// Needs: judge.js
"use strict";

/** @typedef {{title: string, odds: string, link: string | null}} Row */

eachWidget("build", (widget, /** @type {{game: Game, rows: Row[], special?: Row}} */ data) => {
  const { game } = data;
  const [rung, isSpecial] = judgesFor(game);
  const deck = one(widget, '[data-part="deck"]');
  /** @type {Set<number>} */
  const picked = new Set();
  /** @type {Map<number, HTMLElement>} */
  const buttons = new Map();
  const suits = [...new Set(game.stock.map((card) => game.groupOf.suit[card]))];
  const rows = suits.map((suit) => game.stock.filter((card) => game.groupOf.suit[card] === suit));

  /** @param {number[]} cards @returns {(Node | string)[]} */
  function verdict(cards) {
    const missing = game.draws - picked.size;
    if (missing) return [`Pick ${missing} more ${missing === 1 ? "card" : "cards"}.`];
    const hand = Int32Array.from(cards);
    const row = (isSpecial?.(hand, hand.length) && data.special) || data.rows[rung(hand, hand.length)];
    if (!row) return ["None of the named hands."];
    const link = element("a", "", "See how it is counted");
    link.setAttribute("href", row.link ?? "");
    return [element("strong", "", row.title), `: ${row.odds}. `, row.link ? link : ""];
  }

  function show() {
    const cards = [...game.known, ...picked];
    for (const [card, button] of buttons) button.setAttribute("aria-pressed", String(picked.has(card)));
    one(widget, '[data-part="hand"]').replaceChildren(drawHand(game, cards));
    one(widget, '[data-part="verdict"]').replaceChildren(...verdict(cards));
  }

  /** A card picked for a full hand takes the place of the last one. @param {number} card */
  function toggle(card) {
    if (!picked.delete(card)) {
      if (picked.size === game.draws) picked.delete([...picked][game.draws - 1]);
      picked.add(card);
    }
    show();
  }

  /** The deck is one stop for Tab, and arrow keys move within it. @param {number} card */
  function makeTabStop(card) {
    for (const [other, button] of buttons) button.tabIndex = other === card ? 0 : -1;
  }

  /** @param {number} card @param {number} row @param {number} column */
  function cardButton(card, row, column) {
    const button = drawCard(game.faces[card], "button");
    button.setAttribute("aria-label", game.faces[card][0]);
    button.addEventListener("click", () => toggle(card));
    button.addEventListener("focus", () => makeTabStop(card));
    button.addEventListener("keydown", (press) => {
      const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[press.key];
      if (!move) return;
      press.preventDefault();
      const cards = rows[row + move[0]] ?? [];
      buttons.get(cards[Math.min(column + move[1], cards.length - 1)])?.focus();
    });
    buttons.set(card, button);
    return button;
  }

  deck.append(...rows.map((cards, row) => element("div", "", ...cards.map((card, column) => cardButton(card, row, column)))));
  makeTabStop(game.stock[0]);
  one(widget, '[data-action="clear"]').addEventListener("click", () => {
    picked.clear();
    show();
  });
  one(widget, '[data-action="random"]').addEventListener("click", () => {
    if (picked.size === game.draws) picked.clear();
    const rest = game.stock.filter((card) => !picked.has(card));
    const missing = game.draws - picked.size;
    shuffleFront(rest, missing);
    for (const card of rest.slice(0, missing)) picked.add(card);
    show();
  });
  show();
});
