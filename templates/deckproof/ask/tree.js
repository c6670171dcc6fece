// A two-step tree in labelled boxes, which stand for a typed deck with brackets.
"use strict";

/**
 * @typedef {{seconds: string[], firsts: string[][]}} Tree
 *   the names of the second step, and each first branch: its name, its chance, and the chance of each second on it
 */

/** An empty chance is the rest, and an empty branch is left out. @param {Tree} tree */
function deckOfTree({ seconds, firsts }) {
  /** @param {string} chance @param {string} name */
  const share = (chance, name) => `${chance || "rest"} ${/^[\p{L} ]*$/u.test(name) ? name : `"${name.replaceAll('"', "")}"`}`;
  const branches = firsts.filter((boxes) => boxes.some(Boolean)).map(([name, chance, ...after]) => {
    const twigs = seconds.flatMap((second, at) => (second || after[at] ? share(after[at], second) : []));
    return share(chance, name) + (twigs.length ? ` (${twigs.join(", ")})` : "");
  });
  return branches.join(", ");
}

/** The boxes that make exactly this deck, if any do. @param {string} deck @returns {Tree | undefined} */
function treeIn(deck) {
  /** @param {string} text */
  const shareIn = (text) => text.match(/^(?:rest|([\d./%]+)) "?(.*?)"?$/)?.slice(1).map((part) => part ?? "") ?? ["", ""];
  const branches = deck.slice(0, 2000).slice(0, -1).split("), ").map((branch) => branch.split(/ \(|, /).map(shareIn));
  const seconds = branches[0].slice(1).map(([, name]) => name);
  const tree = { seconds, firsts: branches.map(([[chance, name], ...twigs]) => [name, chance, ...twigs.map(([after]) => after)]) };
  return seconds.length && deckOfTree(tree) === deck ? tree : undefined;
}

/** @param {HTMLElement} place */
function treeBoxesFor(place) {
  const boxes = one(place, "div");
  /** @param {HTMLElement} group */
  const typedIn = (group) => all(group, "input").map((box) => /** @type {HTMLInputElement} */ (box).value.trim());

  /** @returns {Tree} */
  function read() {
    const firsts = all(boxes, "fieldset").map(typedIn);
    return { seconds: firsts.shift() ?? [], firsts };
  }

  function relabel() {
    const { seconds, firsts } = read();
    firsts.forEach(([name], branch) => {
      const labels = all(all(boxes, "fieldset")[branch + 1], "span").slice(2);
      labels.forEach((label, at) => (label.textContent = `Chance of ${seconds[at] || `outcome ${at + 1}`}, given ${name || "this"}`));
    });
  }

  /** @param {Tree} tree */
  function fill({ seconds, firsts }) {
    /** @param {string} label @param {string} value @param {string} [hint] */
    const box = (label, value, hint) => element("label", "double", element("span", "", label), Object.assign(element("input", ""), { value, placeholder: hint ? `e.g. ${hint}` : "" }));
    /** @param {string} title @param {HTMLElement[]} some */
    const group = (title, some) => element("fieldset", "fields", element("legend", "", title), ...some);
    const outcomes = group("What can happen at the second step", seconds.map((name, at) => box(`Outcome ${at + 1}`, name, ["positive", "negative"][at])));
    const branches = firsts.map(([name = "", chance = "", ...after], at) =>
      group(`First step, branch ${at + 1}`, [box("Name", name, ["ill", "well"][at]), box("Its chance", chance), ...seconds.map((_, second) => box("", after[second] ?? ""))]),
    );
    boxes.replaceChildren(outcomes, ...branches);
    relabel();
  }

  for (const button of all(place, "button")) {
    button.addEventListener("click", () => {
      const [{ seconds, firsts }, isFirst] = [read(), button.dataset.add === "first"];
      fill(isFirst ? { seconds, firsts: [...firsts, []] } : { seconds: [...seconds, ""], firsts });
      one(boxes, isFirst ? "fieldset:last-child input" : "label:last-child input").focus();
    });
  }
  place.addEventListener("input", relabel);
  fill({ seconds: ["", ""], firsts: [[], []] });
  return { read, fill };
}
