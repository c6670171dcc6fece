// The event tree read for one hand, or for one shuffled deck from the top. A kind may come many times.
"use strict";

/**
 * @typedef {"rank" | "suit" | "name"} Grouping
 * @typedef {{kind: string, parts: number[], value: number, worths: [number, number][],
 *   length: number, gaps: number, set: number, by: Grouping, sign: string, factor: number,
 *   places: number[], never: number, bases: number[], cap: number, sets: number[], circle: boolean,
 *   name: keyof typeof FUNCTIONS, number: number}} TreeNode
 * @typedef {{roots: number[], nodes: TreeNode[], sets: number[][], faces: string[][],
 *   groupOf: Record<Grouping, number[]>, groups: Record<Grouping, number>, rankLine: number[],
 *   known: number[], stock: number[], draws: number}} Game
 * @typedef {(cards: Int32Array, size: number) => number} Judge
 */

const FUNCTIONS = {
  min: Math.min,
  max: Math.max,
  /** @param {number} a @param {number} b */
  times: (a, b) => a * b,
  /** @param {number} a @param {number} b */
  quotient: (a, b) => Math.floor(a / b),
};

/**
 * A function for each of the game's roots. Each reads the first `size` of `cards`.
 * @param {Game} game
 * @returns {Judge[]}
 */
function judgesFor(game) {
  /** @type {Judge[]} */
  const judges = [];
  for (const node of game.nodes) {
    judges.push(judgeOf(game, node, node.parts.map((part) => judges[part])));
  }
  return game.roots.map((root) => judges[root]);
}

/** @param {Game} game @param {TreeNode} node @param {Judge[]} parts @returns {Judge} */
function judgeOf(game, node, parts) {
  const [first, second] = parts;
  /** @param {number} wanted @returns {Judge} the place of the first part with that value */
  const placeOf = (wanted) => (cards, size) => {
    let place = 0;
    while (place < parts.length && parts[place](cards, size) !== wanted) place++;
    return place;
  };
  const firstTrue = placeOf(1);
  const firstFalse = placeOf(0);
  switch (node.kind) {
    case "Number":
      return () => node.value;
    case "Points":
      return pointsJudge(worthOfEachCard(game, node.worths));
    case "Run":
      return runJudge(game, node);
    case "InARow":
    case "Streak":
    case "Matches":
      return orderJudge(game, node);
    case "Groups":
      return groupsJudge(game, node.by, first);
    case "Among":
      return amongJudge(worthOfEachCard(game, [[node.set, 1]]), first);
    case "Sum":
      return (cards, size) => parts.reduce((sum, part) => sum + part(cards, size), 0);
    case "Times":
      return (cards, size) => node.factor * first(cards, size);
    case "Product":
      return productJudge(node, parts);
    case "Function":
      return (cards, size) => FUNCTIONS[node.name](first(cards, size), second(cards, size)) + 0;
    case "Best":
      return (cards, size) =>
        Array.from({ length: size }, (_, n) => first(cards.subarray(n, n + 1), 1))
          .sort((a, b) => b - a)
          .reduce((sum, worth, n) => sum + (n < node.number ? worth : 0), 0);
    case "Odd":
      return (cards, size) => Math.abs(first(cards, size) % 2);
    case "Compare":
      return node.sign === "=="
        ? (cards, size) => +(first(cards, size) === second(cards, size))
        : (cards, size) => +(first(cards, size) >= second(cards, size));
    case "And":
      return (cards, size) => +(firstFalse(cards, size) === parts.length);
    case "Or":
      return (cards, size) => +(firstTrue(cards, size) < parts.length);
    case "Not":
      return (cards, size) => 1 - first(cards, size);
    case "First":
      return firstTrue;
    case "At":
      return atJudge(node.places, first);
    case "Until":
      return untilJudge(cardsReadBy(game, node), first, node.never);
    default:
      throw new Error(`Unknown node: ${node.kind}`);
  }
}

/** @param {Game} game @param {[number, number][]} worths */
function worthOfEachCard(game, worths) {
  const each = new Float64Array(game.faces.length);
  for (const [set, worth] of worths) for (const card of game.sets[set]) each[card] += worth;
  return each;
}

/** The cards that can change a node's value. Any card breaks a row. @param {Game} game @param {TreeNode} root */
function cardsReadBy(game, root) {
  const nodes = new Set([root]);
  for (const node of nodes) for (const part of node.parts) nodes.add(game.nodes[part]);
  const sets = [...nodes].flatMap((node) => node.worths?.map(([set]) => set) ?? node.set ?? []);
  const matters = worthOfEachCard(game, sets.map((set) => [set, 1]));
  return [...nodes].some((node) => node.sets) ? matters.fill(1) : matters;
}

/** @param {Game} game @param {TreeNode} node @returns {Judge} */
function orderJudge(game, { kind, sets, circle }) {
  const inside = sets.map((set) => worthOfEachCard(game, [[set, 1]]));
  return (cards, size) => {
    let found = 0;
    for (let start = 0; start < size; start++) {
      const room = circle ? size : size - start;
      /** @param {(n: number) => Float64Array | undefined} wanted the set for each place of the row */
      const fitting = (wanted) => {
        let length = 0;
        while (length < room && wanted(length)?.[cards[(start + length) % size]]) length++;
        return length;
      };
      if (kind === "Matches") found += inside[start]?.[cards[start]] ?? 0;
      else if (kind === "InARow") found += +(fitting((n) => inside[n]) === sets.length);
      else for (const set of inside) found = Math.max(found, fitting(() => set));
    }
    return found;
  };
}

/** A full buffer's cards, with room for more. @param {Int32Array} buffer */
function doubled(buffer) {
  const larger = new Int32Array(2 * buffer.length + 8);
  larger.set(buffer);
  return larger;
}

/** It passes over the cards that cannot matter, so a long wait for a rare one is quick. @param {Float64Array} matters @param {Judge} event @param {number} never @returns {Judge} */
function untilJudge(matters, event, never) {
  let kept = new Int32Array();
  return (cards, size) => {
    let count = 0;
    for (let n = 0; n < size; n++) {
      if (count === kept.length) kept = doubled(kept);
      if (matters[cards[n]]) kept[count++] = cards[n];
      else if (n) continue;
      if (event(kept, count)) return n + 1;
    }
    return never;
  };
}

/** @param {Float64Array} worth @returns {Judge} */
function pointsJudge(worth) {
  return (cards, size) => {
    let sum = 0;
    for (let n = 0; n < size; n++) sum += worth[cards[n]];
    return sum;
  };
}

/** @param {TreeNode} node @param {Judge[]} exponents @returns {Judge} */
function productJudge({ bases, cap }, exponents) {
  return (cards, size) => {
    let product = 1;
    bases.forEach((base, n) => {
      for (let left = exponents[n](cards, size); left > 0; left--) {
        product = Math.max(-cap, Math.min(product * base, cap));
      }
    });
    return product + 0; // never minus zero
  };
}

/** @param {Float64Array} inside @param {Judge} event @returns {Judge} */
function amongJudge(inside, event) {
  let kept = new Int32Array();
  return (cards, size) => {
    while (kept.length < size) kept = doubled(kept);
    let count = 0;
    for (let n = 0; n < size; n++) if (inside[cards[n]]) kept[count++] = cards[n];
    return event(kept, count);
  };
}

/** @param {number[]} places @param {Judge} labelled @returns {Judge} */
function atJudge(places, labelled) {
  const seen = new Int32Array(places.length);
  return (cards, size) => {
    let count = 0;
    for (const place of places) if (place < size && cards[place] >= 0) seen[count++] = cards[place];
    return labelled(seen, count);
  };
}

/** @param {Game} game @param {TreeNode} node @returns {Judge} */
function runJudge(game, { length, gaps, set }) {
  const counts = worthOfEachCard(game, [[set, 1]]);
  const { rankLine, groupOf, groups } = game;
  const held = new Uint8Array(groups.rank + 1); // place 0 takes the cards with no rank
  return (cards, size) => {
    if (length > groups.rank || size + gaps < length) return 0;
    held.fill(0);
    for (let n = 0; n < size; n++) held[groupOf.rank[cards[n]] + 1] |= counts[cards[n]];
    let inRun = 0;
    for (let top = 0; top < rankLine.length; top++) {
      inRun += held[rankLine[top] + 1] - (top < length ? 0 : held[rankLine[top - length] + 1]);
      if (top >= length - 1 && inRun + gaps >= length) return 1;
    }
    return 0;
  };
}

/** @param {Game} game @param {Grouping} by @param {Judge} event @returns {Judge} */
function groupsJudge(game, by, event) {
  const groupOf = game.groupOf[by];
  const piles = Array.from({ length: game.groups[by] }, () => new Int32Array());
  const sizes = new Int32Array(piles.length);
  const ifEmpty = event(new Int32Array(), 0);
  return (cards, size) => {
    for (let n = 0; n < size; n++) {
      const group = groupOf[cards[n]];
      if (group < 0) continue;
      if (sizes[group] === piles[group].length) piles[group] = doubled(piles[group]);
      piles[group][sizes[group]++] = cards[n];
    }
    let sum = piles.length * ifEmpty;
    for (let n = 0; n < size; n++) {
      const group = groupOf[cards[n]];
      if (group < 0 || !sizes[group]) continue;
      sum += event(piles[group], sizes[group]) - ifEmpty;
      sizes[group] = 0; // each group is judged once, at its first card
    }
    return sum;
  };
}
