// Tapping in the cards of a showdown. It writes the question in the box, and asks by the address.
"use strict";

/** @typedef {{cards: string[], range?: string}} Place a player, the board or the dead cards */

/** The places of a question in the form that the picker writes. Any other player is kept as typed. @param {string} question @param {string} alsoDead */
function placesIn(question, alsoDead) {
  const CARD = /(10|[2-9tjqka])([cdhs])/gi;
  /** @param {string} text @returns {Place} */
  const place = (text) => {
    if (/[^\s,]/.test(text.replace(CARD, "")) || /\w{4}\s*,/.test(text)) return { cards: [], range: /^\s*random\s*$/i.test(text) ? "" : text.trim() };
    return { cards: [...text.matchAll(CARD)].map(([, rank, suit]) => rank.toUpperCase().replace("10", "T") + suit.toLowerCase()) };
  };
  const [live, dead = ""] = question.split(/,?\s+dead\s+/i);
  const [seated, board = ""] = live.split(/\s+on\s+/i);
  return { players: seated.split(/\s+(?:vs?\.?|versus|against)\s+/i).map(place), board: place(board), dead: place(`${dead} ${alsoDead}`.trim()) };
}

/** @param {Site} data @param {HTMLDetailsElement} picker @param {HTMLInputElement} box */
function startPicker(data, picker, box) {
  const MOST_PLAYERS = 10;
  const RANK_WORDS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "ten", 9: "nine", 8: "eight", 7: "seven", 6: "six", 5: "five", 4: "four", 3: "three", 2: "two" };
  const SUITS = { s: ["spades", "♠"], h: ["hearts", "♥"], d: ["diamonds", "♦"], c: ["clubs", "♣"] };
  const rows = Object.keys(SUITS).map((suit) => [..."AKQJT98765432"].map((rank) => rank + suit));
  /** @param {string} name */
  const action = (name) => /** @type {HTMLButtonElement} */ (one(picker, `[data-action="${name}"]`));
  const [status, omaha] = [one(picker, '[role="status"]'), /** @type {HTMLInputElement} */ (one(picker, '[value="4"]'))];
  let { players, board, dead } = placesIn(" vs ", "");
  let active = players[0];

  const places = () => [...players, board, dead];
  /** @param {Place} place */
  const room = (place) => (place === dead ? 52 : place === board ? 5 : omaha.checked ? 4 : 2);
  /** @param {Place} place */
  const nameOf = (place) => (place === dead ? "Dead cards" : place === board ? "The board" : `Player ${players.indexOf(place) + 1}`);

  /** @param {string} card */
  function faceOf([rank, letter]) {
    const [suit, symbol] = Reflect.get(SUITS, letter);
    return [`${Reflect.get(RANK_WORDS, rank)} of ${suit}`, rank.replace("T", "10"), symbol, suit];
  }

  function question() {
    /** @param {Place} place */
    const written = (place) => place.range || place.cards.join("");
    const seated = players.map((player) => written(player) || "random").join(" vs ");
    return seated + (written(board) && ` on ${written(board)}`) + (written(dead) && `, dead ${written(dead)}`);
  }

  /** @param {Place} place */
  function placeButton(place) {
    const empty = element("span", "more", place.range || (players.includes(place) ? "any cards" : "none"));
    const hand = element("span", "hand small", ...(place.cards.length ? place.cards.map((card) => drawCard(faceOf(card))) : [empty]));
    const button = Object.assign(element("button", "", element("span", "label", nameOf(place)), hand), { type: "button" });
    button.setAttribute("aria-pressed", String(place === active));
    button.setAttribute("aria-label", `${nameOf(place)}: ${place.cards.map((card) => faceOf(card)[0]).join(", ") || empty.textContent}`);
    button.addEventListener("click", () => {
      active = place;
      show();
      one(picker, '.places [aria-pressed="true"]').focus();
    });
    return button;
  }

  function show() {
    const picked = places().flatMap((place) => place.cards);
    one(picker, ".places").replaceChildren(...places().map(placeButton));
    for (const [card, button] of buttons) button.setAttribute("aria-pressed", String(picked.includes(card)));
    status.textContent = `The next card goes to ${nameOf(active).toLowerCase().replace("dead", "the dead")}. Tap a chosen card to take it back.`;
    action("add").disabled = players.length >= MOST_PLAYERS;
    action("remove").disabled = players.length <= 2;
  }

  function changed() {
    show();
    box.value = question();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** A card for a full place takes the place of its last. @param {string} card */
  function tap(card) {
    const holder = places().find((place) => place.cards.includes(card));
    if (holder) (active = holder).cards = holder.cards.filter((other) => other !== card);
    else {
      Object.assign(active, { cards: [...active.cards.slice(0, room(active) - 1), card], range: "" });
      const open = places().find((place) => place !== dead && !place.range && place.cards.length < room(place));
      if (active.cards.length === room(active)) active = open ?? active;
    }
    changed();
  }

  /** The deck is one stop for Tab, and arrow keys move within it. @param {string} card @param {number} row @param {number} column */
  function cardButton(card, row, column) {
    const button = Object.assign(drawCard(faceOf(card), "button"), { type: "button", tabIndex: row || column ? -1 : 0 });
    button.setAttribute("aria-label", faceOf(card)[0]);
    button.addEventListener("click", () => tap(card));
    button.addEventListener("focus", () => buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
    button.addEventListener("keydown", (press) => {
      const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[press.key];
      if (!move) return;
      press.preventDefault();
      buttons.get(rows[row + move[0]]?.[column + move[1]])?.focus();
    });
    return /** @type {[string, HTMLElement]} */ ([card, button]);
  }

  /** @param {string} text */
  function read(text, alsoDead = "") {
    if (text === question() && !alsoDead) return;
    if (looksLikeShowdown(text) && text.length < 500) {
      ({ players, board, dead } = placesIn(text, alsoDead));
      active = players[0];
      /** @type {HTMLInputElement} */ (one(picker, `[value="${players.some((player) => player.cards.length > 2) ? 4 : 2}"]`)).checked = true;
    }
    show();
  }

  function follow() {
    const { question, fields } = queryIn(data, location.hash);
    read(question, fields.dead);
    return looksLikeShowdown(question);
  }

  const buttons = new Map(rows.flatMap((cards, row) => cards.map((card, column) => cardButton(card, row, column))));
  one(picker, ".deck").append(...rows.map((cards) => element("div", "", ...cards.map((card) => buttons.get(card) ?? ""))));
  /** @type {Record<string, () => unknown>} */
  const actions = {
    add: () => players.push((active = { cards: [] })),
    remove: () => {
      players.splice(players.indexOf(active), 1); // the last, unless one is chosen
      active = players[0];
    },
    empty: () => {
      for (const place of places()) Object.assign(place, { cards: [], range: "" });
      active = players[0];
    },
  };
  for (const [name, act] of Object.entries(actions)) action(name).addEventListener("click", () => (act(), changed()));
  picker.addEventListener("change", () => {
    for (const player of players) Object.assign(player, { cards: player.cards.slice(0, room(player)), range: omaha.checked ? "" : player.range });
    active = players.find((player) => player.cards.length < room(player)) ?? active;
    changed();
  });
  action("settle").addEventListener("click", () => {
    const unfinished = players.find((player) => player.cards.length % room(player));
    if (unfinished) {
      active = unfinished;
      show();
      status.textContent = `${nameOf(unfinished)} needs ${room(unfinished)} cards, or none for a random hand.`;
      return;
    }
    history.pushState(null, "", fragmentOf(data, { question: question(), fields: data.plain }));
    dispatchEvent(new HashChangeEvent("hashchange"));
  });
  box.addEventListener("input", () => read(box.value));
  addEventListener("hashchange", follow);
  show();
  picker.open = follow();
}

startPicker(JSON.parse(one(document, "#asking > script").textContent ?? ""), /** @type {HTMLDetailsElement} */ (one(document, "#picker")), /** @type {HTMLInputElement} */ (one(document, "#ask-q")));
