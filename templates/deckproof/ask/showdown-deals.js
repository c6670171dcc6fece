// A showdown's second opinion: it visits every deal, or deals at random, and scores each one.
// frontends/browser/showdowns.py is the caller. Counts are BigInts, since weights can be large.
"use strict";

/**
 * @typedef {{cards: number[], weight: string}} WeightedHand
 * @typedef {{size: number, board: number[], stock: number[], players: (WeightedHand[] | null)[], trials: number}} Spot
 *   A player is null for a random hand. The stock is the cards whose place is not known
 * @typedef {Record<number, any[]>[]} Endings for each player and starting hand, the deals by
 *   the winning hand's type and then by how many share the pot with that player: 0 for a loss
 */

const HAND_TYPE_COUNT = 9;

/** The place of a holding on the square of starting hands. Omaha has one place. @param {number[]} cards */
function startOf(cards) {
  if (cards.length > 2) return 0;
  const one = 12 - (cards[0] % 13), other = 12 - (cards[1] % 13);
  const high = Math.min(one, other), low = Math.max(one, other);
  return Math.floor(cards[0] / 13) === Math.floor(cards[1] / 13) ? high * 13 + low : low * 13 + high;
}

/** Calls `visit` with `chosen` and each set of so many more of the cards. @param {number[]} cards @param {number} more @param {number[]} chosen @param {(cards: number[]) => void} visit */
function eachChoice(cards, more, chosen, visit, from = 0) {
  if (!more) return visit(chosen);
  for (let place = from; place <= cards.length - more; place++) {
    chosen.push(cards[place]);
    eachChoice(cards, more - 1, chosen, visit, place + 1);
    chosen.pop();
  }
}

/** Calls `visit` with each way to give every player a holding, and its weight. @param {Spot} spot @param {(held: number[][], weight: bigint) => void} visit */
function eachSeating({ size, stock, players }, visit) {
  /** @type {WeightedHand[]} */
  const anyHand = [];
  if (players.includes(null)) eachChoice(stock, size, [], (cards) => anyHand.push({ cards: [...cards], weight: "1" }));
  const choices = players.map((own) => (own ?? anyHand).map(({ cards, weight }) => ({ cards, own: BigInt(weight) })));
  /** @param {number[][]} held @param {bigint} weight */
  const seat = (held, weight) => {
    if (held.length === players.length) return visit(held, weight);
    const used = held.flat();
    for (const { cards, own } of choices[held.length]) {
      if (!cards.some((card) => used.includes(card))) seat([...held, cards], weight * own);
    }
  };
  seat([], 1n);
}

/** Adds one deal to each player's row of endings. @param {number[]} scores @param {ArrayLike<number>[]} rows */
function awardPot(scores, rows) {
  let best = 0, sharing = 0;
  for (let seat = 0; seat < scores.length; seat++) {
    if (scores[seat] > best) (best = scores[seat]), (sharing = 0);
    if (scores[seat] === best) sharing++;
  }
  const type = (best >> SCORE_TYPE_SHIFT) * (scores.length + 1);
  for (let seat = 0; seat < scores.length; seat++) /** @type {number[]} */ (rows[seat])[type + (scores[seat] === best ? sharing : 0)]++;
}

/** @param {Spot} spot @returns {number[]} */
function noEndings({ players }) {
  return new Array(HAND_TYPE_COUNT * (players.length + 1)).fill(0);
}

/** Every board, for one seating of each set that differ by a swap of suits. Null if that is too slow. @param {Spot} spot @returns {Endings | null} */
function enumerateDeals(spot) {
  const MOST_SCORES = 60_000_000; // two or three seconds
  const { size, board, stock, players } = spot;
  /** @type {Map<string, {held: number[][], weight: bigint}>} */
  const alike = new Map();
  eachSeating(spot, (held, weight) => {
    const bySuit = [0, 1, 2, 3].map(() => new Array(held.length + 2).fill(0));
    [stock, board, ...held].forEach((cards, place) => cards.forEach((card) => (bySuit[Math.floor(card / 13)][place] |= 1 << card % 13)));
    const key = bySuit.map(String).sort().join(" ");
    alike.set(key, { held, weight: weight + (alike.get(key)?.weight ?? 0n) });
  });
  const draws = 5 - board.length;
  let scoring = alike.size * players.length * (size > 2 ? 4 : 1);
  for (let drawn = 0; drawn < draws; drawn++) scoring *= (stock.length - drawn) / (drawn + 1);
  if (scoring > MOST_SCORES) return null;

  /** @type {Endings} */
  const endings = players.map(() => ({}));
  for (const { held, weight } of alike.values()) {
    const [rows, scores, used] = [held.map(() => noEndings(spot)), held.map(() => 0), held.flat()];
    const remembered = held.map(() => (size > 2 && draws > 2 ? new Int32Array(52 ** 3) : undefined));
    eachChoice(stock.filter((card) => !used.includes(card)), draws, [...board], (whole) => {
      for (let seat = 0; seat < held.length; seat++) scores[seat] = bestScore(held[seat], whole, remembered[seat]);
      awardPot(scores, rows);
    });
    rows.forEach((row, seat) => {
      const sums = (endings[seat][startOf(held[seat])] ??= row.map(() => 0n));
      row.forEach((deals, place) => deals && (sums[place] += weight * BigInt(deals)));
    });
  }
  return endings;
}

/** A holding at random, each as often as its weight says. @param {WeightedHand[]} holdings */
function pickerOf(holdings) {
  let sum = 0;
  const upTo = holdings.map(({ weight }) => (sum += Number(weight)));
  return () => {
    const drawn = Math.random() * sum;
    let low = 0, high = holdings.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (upTo[middle] > drawn) high = middle;
      else low = middle + 1;
    }
    return holdings[low].cards;
  };
}

/** Every range picks on its own, and picks that share a card are all thrown away, so no deal is favoured. @param {Spot} spot @returns {Endings} */
function simulateDeals(spot) {
  const [SEARCH, MOST_TRIES] = [300_000, 15 * spot.trials]; // ranges that seldom fit together give fewer deals
  const { size, board, stock, players, trials } = spot;
  const pickers = players.map((holdings) => holdings && pickerOf(holdings));
  const remembered = players.map((holdings) => (size > 2 && holdings ? new Int32Array(52 ** 3) : undefined));
  const [held, whole, scores] = [players.map(() => new Array(size).fill(0)), [...board], players.map(() => 0)];
  const rows = players.map(() => noEndings(spot));
  const lastUsed = new Int32Array(52); // the try in which each card was last dealt
  /** @type {Endings} */
  const endings = players.map(() => ({}));
  let tries = 0;

  function rangesFit() {
    for (let seat = 0; seat < pickers.length; seat++) {
      const pick = pickers[seat];
      if (!pick) continue;
      for (const card of (held[seat] = pick())) {
        if (lastUsed[card] === tries) return false;
        lastUsed[card] = tries;
      }
    }
    return true;
  }

  function draw() {
    let card;
    do card = stock[Math.floor(Math.random() * stock.length)];
    while (lastUsed[card] === tries);
    lastUsed[card] = tries;
    return card;
  }

  for (let dealt = 0; dealt < trials && tries++ < (dealt ? MOST_TRIES : SEARCH); ) {
    if (!rangesFit()) continue;
    for (let place = board.length; place < 5; place++) whole[place] = draw();
    for (let seat = 0; seat < held.length; seat++) {
      if (!pickers[seat]) for (let place = 0; place < size; place++) held[seat][place] = draw();
      scores[seat] = bestScore(held[seat], whole, remembered[seat]);
      rows[seat] = endings[seat][startOf(held[seat])] ??= noEndings(spot);
    }
    awardPot(scores, rows);
    dealt++;
  }
  return endings;
}

/** The 2,520ths of pots that each player takes if no more cards come: now, and after each card of the stock. @param {Spot} spot */
function potsTaken(spot) {
  const boards = [spot.board, ...spot.stock.map((card) => [...spot.board, card])];
  /** @type {Map<number[], number[]>} with 0 where the holding has the card that would come */
  const scoresOf = new Map();
  /** @type {Map<bigint, Float64Array>} plain numbers are quicker, so like weights are added up first */
  const byWeight = new Map();
  const seats = spot.players.length;
  const taken = boards.map(() => spot.players.map(() => 0n));
  const flush = () => {
    for (const [weight, parts] of byWeight) parts.forEach((part, place) => part && (taken[Math.floor(place / seats)][place % seats] += weight * BigInt(part)));
    byWeight.clear();
  };
  eachSeating(spot, (held, weight) => {
    const hands = held.map((cards) => {
      if (!scoresOf.has(cards)) scoresOf.set(cards, boards.map((board) => (cards.some((card) => board.includes(card)) ? 0 : bestScore(cards, board))));
      return /** @type {number[]} */ (scoresOf.get(cards));
    });
    if (byWeight.size > 1000) flush();
    const parts = byWeight.get(weight) ?? new Float64Array(boards.length * seats);
    byWeight.set(weight, parts);
    for (let board = 0; board < boards.length; board++) {
      let best = 0, worst = Infinity, sharing = 0;
      for (const hand of hands) (best = Math.max(best, hand[board])), (worst = Math.min(worst, hand[board]));
      if (!worst) continue;
      for (const hand of hands) if (hand[board] === best) sharing++;
      for (let seat = 0; seat < seats; seat++) if (hands[seat][board] === best) parts[board * seats + seat] += 2520 / sharing;
    }
  });
  flush();
  return taken;
}

/** From a spot to what a task finds, both as JSON. @param {"enumerate" | "simulate" | "lead"} task @param {string} spot */
function judgeShowdown(task, spot) {
  const found = { enumerate: enumerateDeals, simulate: simulateDeals, lead: potsTaken }[task](JSON.parse(spot));
  return JSON.stringify(found, (_, value) => (typeof value === "bigint" ? String(value) : value));
}
