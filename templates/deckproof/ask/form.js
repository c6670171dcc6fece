// The controls for a question and its game, and a fault in what they hold.
"use strict";

/** The form as a whole. @param {Site} data @param {HTMLFormElement} form */
function formFor(data, form) {
  const { deck: _, ...settings } = data.plain;
  /** @param {string} name */
  const control = (name) => /** @type {HTMLInputElement} */ (one(form, `#ask-${name}`));
  const [deck, list] = [control("deck"), control("list")];
  const more = /** @type {HTMLDetailsElement} */ (one(form, '[data-part="more"]'));
  let chosen = data.site.deck;

  /** @returns {Query} */
  function read() {
    const typed = Object.entries(settings).map(([name, plain]) => [name, control(name).value.trim() || plain]);
    return { question: control("q").value.trim(), fields: { deck: deck.value || list.value, ...Object.fromEntries(typed) } };
  }

  /** @param {Query} query */
  function fill({ question, fields }) {
    const isListed = data.named.includes(fields.deck) || Object.hasOwn(data.files, fields.deck);
    control("q").value = question;
    chosen = deck.value = isListed ? fields.deck : "";
    if (!isListed) list.value = fields.deck;
    for (const name in settings) control(name).value = fields[name];
    refresh();
  }

  function refresh() {
    one(form, '[data-part="list"]').hidden = Boolean(deck.value);
    const { fields } = read();
    const inForce = Object.keys(settings).filter((name) => more.contains(control(name)) && fields[name] !== settings[name]);
    const words = inForce.map((name) => ({ let: "names", decks: "copies" })[name] ?? name);
    one(form, '[data-part="in-force"]').textContent = words.length ? ` (in use: ${words.join(", ")})` : "";
  }

  deck.addEventListener("change", () => {
    // A list starts as a copy of the site's deck, and keeps its game. Any other deck has other cards.
    if (!deck.value && Object.hasOwn(data.files, chosen)) list.value = data.files[chosen];
    else if (!(data.named.includes(chosen) && data.named.includes(deck.value))) {
      const usual = usualFields(data, deck.value);
      for (const name of ["wild", "known", "dead", "keep", "tries", "vary", "let", "ladder"]) control(name).value = usual[name];
    }
    chosen = deck.value;
    refresh();
  });
  form.addEventListener("input", refresh);
  one(form, '[data-action="reset"]').addEventListener("click", () => fill({ ...read(), fields: data.site }));
  return { read, fill, box: control("q") };
}

/** Its sentences, and each line that has a caret under it. @param {HTMLElement} place @param {string} fault */
function showFault(place, fault) {
  const pieces = fault.split(/\n {2}([^\n]*\n) {2}( *)\^\n?/);
  const drawn = element("div", "");
  place.replaceChildren(drawn);
  while (pieces.length) {
    const [sentences, line, indent] = pieces.splice(0, 3);
    drawn.append(...linesOf(sentences).map((sentence) => element("p", "", sentence)));
    if (line === undefined) break;
    const caret = element("b", "", "^");
    const pointed = Object.assign(element("pre", "", line, indent, caret), { tabIndex: 0 });
    drawn.append(pointed);
    pointed.scrollLeft = caret.offsetLeft - pointed.clientWidth / 2;
  }
  place.scrollIntoView({ block: "nearest" });
}
