// What the widgets share: finding their parts, and drawing cards.
"use strict";

/**
 * Shows each widget of a kind and starts it with its data. Without scripts they stay hidden.
 * @param {string} kind
 * @param {(widget: HTMLElement, data: any) => void} start
 */
function eachWidget(kind, start) {
  for (const widget of all(document, `[data-widget="${kind}"]`)) {
    const data = widget.querySelector(":scope > script");
    widget.hidden = false;
    start(widget, JSON.parse(data?.textContent ?? "null"));
  }
}

/** @param {ParentNode} parent @param {string} selector */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @param {ParentNode} parent @param {string} selector */
function one(parent, selector) {
  return all(parent, selector)[0];
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string[]} face spoken name, top, bottom and style @param {string} tag */
function drawCard([, top, bottom, style], tag = "span") {
  return element(tag, `card ${style}`, element("b", "", top), element("i", "", bottom));
}

/** With a blank for each card that it lacks of `size`. @param {Game} game @param {number[]} cards */
function drawHand(game, cards, size = game.known.length + game.draws, inOrder = false) {
  const { rank, suit, name } = game.groupOf;
  /** A long hand is held by suit, and a short one with its biggest set first. @param {number} card */
  const first = (card) => (cards.length >= 10 ? suit[card] : cards.filter((other) => rank[other] === rank[card]).length);
  const sorted = inOrder ? cards : [...cards].sort((a, b) => first(b) - first(a) || rank[b] - rank[a] || name[a] - name[b]);
  const faces = sorted.map((card) => game.faces[card]);
  const blanks = Array.from({ length: size - cards.length }, () => element("span", "card blank"));
  const hand = element("span", size > 6 ? "hand small" : "hand", ...faces.map((face) => drawCard(face)), ...blanks);
  hand.setAttribute("role", "img");
  hand.setAttribute("aria-label", faces.map(([spoken]) => spoken).join(", ") || "No cards yet");
  return hand;
}

/** Fisher–Yates, stopped once the first `count` places are fair. @param {number[]} cards @param {number} count */
function shuffleFront(cards, count) {
  for (let place = 0; place < count; place++) {
    const other = place + Math.floor(Math.random() * (cards.length - place));
    const card = cards[other];
    cards[other] = cards[place];
    cards[place] = card;
  }
}

/** @param {number | bigint} number */
function grouped(number) {
  return number.toLocaleString("en-GB");
}

/** Enter asks, and makes no new line. @param {HTMLElement & {form: HTMLFormElement | null}} box */
function submitOnEnter(box) {
  box.addEventListener("keydown", (press) => {
    if (press.key !== "Enter" || press.isComposing) return;
    press.preventDefault();
    box.form?.requestSubmit();
  });
}
