// The controls for a question and its game. A "sort" is what is drawn: cards, dice, an urn and so on.
"use strict";

/** @typedef {ReturnType<typeof formFor>} Form */

/** The sort whose controls can hold these settings. @param {Site} data @param {Fields} fields */
function sortOf(data, { deck, draw }) {
  if (draw.trim()) return "several";
  if (data.named.includes(deck) || Object.hasOwn(data.files, deck)) return "cards";
  if (/^\s*\d*d\d+\s*$/i.test(deck)) return "dice";
  if (/^\s*coin\s*$/i.test(deck)) return "coins";
  if (/(^|[\s,;])(p|pr|prob|ℙ) ?[([{].*[)\]}] *=|^p ?\(/i.test(deck)) return "facts";
  if (treeIn(deck)) return "tree";
  if (/^\s*((the )?(letter|digit)s (of|in|from) |[^\d\s<][^\r\n,]*,)[^\r\n]*$/i.test(deck)) return "urn";
  if (data.typedCards.includes(deck) || !/^\s*[\d.][^\r\n]*$/.test(deck.trim())) return "list";
  return /(^|,| and )\s*(\d*\.\d+ |[\d.]+ ?%|\d+\/\d)/.test(deck) ? "chances" : "urn";
}

/** Lets a box show all of its text. @param {HTMLElement} box */
function grow(box) {
  box.style.height = "";
  if (box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
}

/** The form as a whole. It calls `changed` whenever it holds something new. @param {Site} data @param {HTMLFormElement} form @param {() => void} changed */
function formFor(data, form, changed) {
  const { deck: _, ...settings } = data.plain;
  /** @param {string} name */
  const control = (name) => /** @type {HTMLInputElement} */ (one(form, `#ask-${name}`));
  const [box, sort] = [control("q"), control("sort")];
  const more = /** @type {HTMLDetailsElement} */ (one(form, '[data-part="more"]'));
  const tree = treeBoxesFor(control("tree"));
  /** @returns {{labels: Fields, hints: Fields, start?: Fields}} */
  const wordsOfSort = () => JSON.parse(one(sort, `[value="${sort.value}"]`).dataset.words ?? "");
  /** The control that says what a sort draws from. */
  const sourceOf = (name = sort.value) => ({ cards: "deck", dice: "sides", coins: "sort", several: "draw" })[name] ?? name;
  /** @type {Map<string, Fields>} the settings of each deck, as the visitor left them */
  const left = new Map();
  let chosen = { key: "", sort: "", deck: "" };

  function deck() {
    if (sort.value === "tree") return deckOfTree(tree.read());
    const text = control(sourceOf()).value;
    if (sort.value === "list") return text;
    return { dice: `d${text.trim() || 6}`, coins: "coin", several: data.plain.deck }[sort.value] ?? text.trim().replace(/,?\s*\n\s*/g, ", ");
  }

  /** @returns {Query} */
  function read() {
    const typed = Object.entries(settings).map(([name, plain]) => [name, control(name).value.trim() || plain]);
    return { question: box.value.trim().replace(/\s*\n\s*/g, " "), fields: { deck: deck(), ...Object.fromEntries(typed) } };
  }

  /** @param {Query} query */
  function fill({ question, fields }) {
    left.set(chosen.key, read().fields);
    if (fields.deck !== deck() || fields.draw || sort.value === "several") sort.value = sortOf(data, fields);
    const [, dice = "", sides] = (sort.value === "dice" && fields.deck.match(/(\d*)d(\d+)/i)) || [];
    if (sort.value === "tree") tree.fill(treeIn(fields.deck) ?? tree.read());
    else if (!["coins", "several"].includes(sort.value)) control(sourceOf()).value = sides ?? fields.deck;
    box.value = question;
    set({ ...fields, hand: fields.hand || dice });
  }

  /** The built-in decks share their settings. */
  const keyInUse = () => (Object.hasOwn(data.files, deck()) ? deck() : sort.value);

  /** @param {Fields} fields */
  function set(fields) {
    for (const name in settings) control(name).value = fields[name];
    chosen = { key: keyInUse(), sort: sort.value, deck: deck() };
    refresh();
  }

  /** Each deck keeps its own settings, but the visitor's names go along to the next. */
  function switchDeck() {
    const { fields } = read();
    left.set(chosen.key, fields);
    if (sort.value === "list" && !deck() && Object.hasOwn(data.files, chosen.deck)) {
      control("list").value = data.files[chosen.deck]; // a copy to change, in the same game
      return set(fields);
    }
    const areCards = [chosen.sort, sort.value].every((name) => name === "cards" || name === "list");
    const fresh = { ...usualFields(data, deck()), ...(areCards ? { hand: fields.hand, hands: fields.hands } : wordsOfSort().start) };
    const next = left.get(keyInUse()) ?? fresh;
    const isOwn = fields.let && fields.let !== data.site.let;
    set({ ...next, let: next.let || (isOwn ? fields.let : "") });
  }

  /** Turns to the form that fits a story which was not read, with no numbers that might pass for the story's. @param {string} fits */
  function open(fits) {
    const name = { coin: "coins", chances: "tree" }[fits] ?? fits;
    if (name === sort.value) return;
    sort.value = name;
    if (name === "urn") control("urn").value = "";
    if (name === "tree") tree.fill();
    switchDeck();
    set({ ...read().fields, hand: "" });
  }

  /** The words by a control, up to any explanation. @param {string} name */
  function labelOf(name) {
    return wordsOfSort().labels[name] ?? (one(form, `[for="ask-${name}"]`).textContent ?? "").replace(/[:,.].*/, "");
  }

  /** A setting that is in use is shown, whether or not it applies. */
  function refresh() {
    const { fields } = read();
    const inForce = Object.keys(settings).filter((name) => fields[name] !== settings[name]);
    const { labels, hints } = wordsOfSort();
    for (const [name, label] of Object.entries(labels)) one(form, `[for="ask-${name}"]`).textContent = label;
    for (const [name, hint] of Object.entries(hints)) control(name).placeholder = `e.g. ${hint}`;
    showFor(form, sort.value, (part) => part.contains(document.activeElement) || inForce.some((name) => part.contains(control(name))));
    const words = inForce.filter((name) => more.contains(control(name))).map((name) => labelOf(name).toLowerCase());
    one(form, '[data-part="in-force"]').textContent = words.length ? ` (in use: ${words.join(", ")})` : "";
    const isOneName = /^[^,]*[^\s,=]\s+[^\s,=][^,]*$/.test(fields.hands);
    const hint = isOneName ? `“${fields.hands}” is read as one name. For several, put commas between them.` : "";
    if (one(form, '[data-part="one-name"]').textContent !== hint) one(form, '[data-part="one-name"]').textContent = hint;
    for (const name of ["q", "urn", "chances", "facts", "draw"]) grow(control(name));
    changed();
  }

  /** Shows a setting's control and puts the focus there. @param {string} name */
  function visit(name) {
    const wanted = control(name === "deck" ? sourceOf() : name);
    more.open ||= more.contains(wanted);
    wanted.parentElement?.removeAttribute("hidden");
    (all(wanted, "input")[0] ?? wanted).focus();
  }

  // Bare colours would be called cards, and in an urn they are balls.
  control("urn").addEventListener("input", () => {
    const words = deck().toLowerCase().match(/\p{L}+/gu)?.filter((word) => word !== "and");
    const areBalls = words?.every((word) => data.colours.includes(word));
    if (["", "ball"].includes(control("noun").value)) control("noun").value = areBalls ? "ball" : "";
  });
  for (const name of ["sort", "deck"]) control(name).addEventListener("change", switchDeck);
  for (const name of ["q", "urn", "chances", "facts"]) submitOnEnter(control(name));
  form.addEventListener("input", refresh);
  addEventListener("resize", refresh);
  one(form, '[data-action="reset"]').addEventListener("click", () => fill({ ...read(), fields: data.site }));
  return { read, fill, open, labelOf, visit, box, sort, submit: () => form.requestSubmit() };
}

/** Hides each part that is for other sorts, unless it is needed. @param {HTMLElement} parent @param {string} sort @param {(part: HTMLElement) => boolean} isNeeded */
function showFor(parent, sort, isNeeded = () => false) {
  for (const part of all(parent, "[data-for]")) part.hidden = !part.dataset.for?.split(" ").includes(sort) && !isNeeded(part);
}
