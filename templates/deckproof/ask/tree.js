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
    const [pairs, seconds, after] = all(boxes, "fieldset").map(typedIn);
    return { seconds, firsts: Array.from({ length: pairs.length / 2 }, () => [...pairs.splice(0, 2), ...after.splice(0, seconds.length)]) };
  }

  /** The boxes of chances are labelled with the names typed so far. */
  function relabel() {
    const { seconds, firsts } = read();
    const names = firsts.map(([name], at) => name || `branch ${at + 1}`);
    const labels = [
      ...names.flatMap((name, at) => [`Branch ${at + 1}`, `Chance of ${name}`]),
      ...seconds.map((_, at) => `Outcome ${at + 1}`),
      ...names.flatMap((name) => seconds.map((second, at) => `Chance of ${second || `outcome ${at + 1}`}, given ${name}`)),
    ];
    all(boxes, "span").forEach((label, at) => (label.textContent = labels[at]));
  }

  /** With no tree, it empties the boxes. @param {Tree} [tree] */
  function fill({ seconds, firsts } = { seconds: ["", ""], firsts: [[], []] }) {
    const box = (value = "", hint = "") => element("label", "double", element("span", ""), Object.assign(element("input", ""), { value, placeholder: hint && `e.g. ${hint}` }));
    /** @param {string} title @param {HTMLElement[]} some */
    const group = (title, some) => element("fieldset", "fields", element("legend", "", title), ...some);
    boxes.replaceChildren(
      group("The first step", firsts.flatMap(([name, chance], at) => [box(name, ["ill", "well"][at]), box(chance)])),
      group("What can happen next", seconds.map((name, at) => box(name, ["positive", "negative"][at]))),
      group("The chances on each branch", firsts.flatMap((typed) => seconds.map((_, at) => box(typed[at + 2])))),
    );
    relabel();
  }

  for (const button of all(place, "button")) {
    button.addEventListener("click", () => {
      const [{ seconds, firsts }, isFirst] = [read(), button.dataset.add === "first"];
      fill(isFirst ? { seconds, firsts: [...firsts, []] } : { seconds: [...seconds, ""], firsts });
      all(boxes, "input")[2 * firsts.length + (isFirst ? 0 : seconds.length)].focus();
    });
  }
  place.addEventListener("input", relabel);
  fill();
  return { read, fill };
}
