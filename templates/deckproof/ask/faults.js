// A refusal, told in the page's own terms, with whatever can mend it at a click.
"use strict";

/** A flag, with any value: `--deck '5 red, 7 blue'`, `--hand 3`, `--replace`. */
const FLAG = /(?<=^|\s)--([a-z]+)(?: '(.*?)'(?=[\s.,]|$)| (\d\w*))?/g;

/** @param {string} className @param {() => void} act @param {(Node | string)[]} children */
function buttonThat(className, act, ...children) {
  return Object.assign(element("button", className, ...children), { type: "button", onclick: act });
}

/** @param {HTMLElement} place @param {Message} message @param {Site} data @param {Form} form */
function showFault(place, { fault = "", readings = [], names = [], fields: told }, data, form) {
  const pieces = fault.split(/\n {2}([^\n]*\n) {2}( *)\^\n?/);
  const flags = pieces.filter((_, at) => at % 3 === 0).flatMap((sentences) => [...sentences.matchAll(FLAG)]);
  /** @type {Fields} the values that the fault advises */
  const advice = Object.fromEntries(flags.filter(([, name]) => Object.hasOwn(data.plain, name)).map(([, name, quoted, bare]) => [name, quoted ?? bare ?? ""]));

  /** @param {Partial<Query>} changes */
  function askAgain(changes) {
    form.fill({ ...form.read(), ...changes });
    form.submit();
  }

  /** @param {string} name */
  const named = (name) => buttonThat("named", () => form.visit(name), form.labelOf(name === "deck" ? "sort" : name));

  /** A setting's name at the start, and each flag, become the name of its control. @param {string} sentence */
  function inPageTerms(sentence) {
    const [typed = "", opening = ""] = sentence.match(/^"?([a-z]+)"?(?=:| is | "| needs )/) ?? [];
    let from = Object.hasOwn(data.plain, opening) ? typed.length : 0;
    /** @type {(Node | string)[]} */
    const parts = from ? [named(opening)] : [];
    for (const { 0: flag, 1: name, 2: quoted, 3: bare, index } of sentence.matchAll(FLAG)) {
      if (!Object.hasOwn(advice, name)) continue;
      const value = name === "replace" ? "“Is put back”" : name === "circle" ? "“A circle”" : flag === `--${name}` ? "" : `“${quoted ?? bare}”`;
      parts.push(sentence.slice(from, index), value && `${value} under `, named(name));
      from = index + flag.length;
    }
    return element("p", "", ...parts, sentence.slice(from));
  }

  /** A tick box for each card, to make the list that the fault asks for. @param {string} word */
  function tickBoxes(word) {
    const boxes = names.map((value) => Object.assign(document.createElement("input"), { type: "checkbox", value }));
    const use = buttonThat("main", () => {
      const ticked = boxes.filter((box) => box.checked).map(({ value }) => `"${value.replaceAll('"', "")}"`);
      const { fields } = form.read();
      if (ticked.length) askAgain({ fields: { ...fields, let: `${fields.let}\n${word} = ${ticked.join(" | ")}`.trim() } });
      else boxes[0].focus();
    }, "Use the ticked cards");
    const legend = element("legend", "", `Or tick the cards that count as “${word}”:`);
    return [element("fieldset", "ticks", legend, ...boxes.map((box) => element("label", "", box, box.value))), element("div", "controls", use)];
  }

  /** Asks the same question with the one value that a flag in the fault gives. @param {RegExpMatchArray} flag */
  function choiceOf([, name, quoted, bare]) {
    const { fields } = form.read();
    const value = quoted ?? bare;
    const isDice = name === "deck" && /^\d+d\d+$/.test(value);
    return buttonThat("", () => askAgain({ fields: { ...fields, ...(isDice && { hand: "" }), [name]: value } }), `Ask with “${value}”`);
  }

  const drawn = element("div", "");
  place.replaceChildren(drawn);
  while (pieces.length) {
    const [sentences, line, indent] = pieces.splice(0, 3);
    drawn.append(...linesOf(sentences).map(inPageTerms));
    if (line === undefined) break;
    const caret = element("b", "", "^");
    const pointed = Object.assign(element("pre", "", line, indent, caret), { tabIndex: 0 });
    drawn.append(pointed);
    pointed.scrollLeft = caret.offsetLeft - pointed.clientWidth / 2;
  }
  const choices = readings.map(({ words, formula }) => buttonThat("reading", () => askAgain({ question: formula, ...(told && { fields: told }) }), words.replace(/^./, (letter) => letter.toUpperCase()), " ", element("code", "", formula)));
  choices.push(...flags.filter(([, name, quoted, bare]) => ["deck", "hand"].includes(name) && (quoted ?? bare)).map(choiceOf));
  if (choices.length) drawn.append(element("div", "controls", ...choices));
  if (names.length && advice.let) drawn.append(...tickBoxes(advice.let.split(" = ")[0]));
  place.scrollIntoView({ block: "nearest" });
}
