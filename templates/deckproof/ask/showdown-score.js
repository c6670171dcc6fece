// The strength of a poker hand, by bit logic. It shares nothing with the Python that it checks.
// Card n has suit n / 13 and rank n % 13. Cards are two words: `low` has a bit for each club and
// diamond, and `high` for each heart and spade. A score is the hand's type, then the ranks of its
// largest sets, then the other ranks that play, so the higher score wins.
"use strict";

const SCORE_TYPE_SHIFT = 26;
const LOW_BIT = Int32Array.from({ length: 52 }, (_, card) => (card < 26 ? 1 << card : 0));
const HIGH_BIT = Int32Array.from({ length: 52 }, (_, card) => (card < 26 ? 0 : 1 << (card - 26)));
const RANKS_HELD = new Uint8Array(1 << 13);
for (let ranks = 1; ranks < RANKS_HELD.length; ranks++) RANKS_HELD[ranks] = RANKS_HELD[ranks >> 1] + (ranks & 1);

/** The highest few of some ranks. @param {number} ranks @param {number} few */
function highestRanks(ranks, few) {
  while (RANKS_HELD[ranks] > few) ranks &= ranks - 1;
  return ranks;
}

/** One bit for the best run of five, or 0. @param {number} ranks */
function bestRun(ranks) {
  const line = (ranks << 1) | (ranks >> 12); // the ace is low too
  return highestRanks(line & (line >> 1) & (line >> 2) & (line >> 3) & (line >> 4), 1);
}

/** @param {number} type @param {number} sets @param {number} ranks @param {number} kickers */
function scored(type, sets, ranks, kickers) {
  return (type << SCORE_TYPE_SHIFT) | (sets << 13) | highestRanks(ranks & ~sets, kickers);
}

/** The score of five to seven cards. @param {number} low @param {number} high */
function scoreOf(low, high) {
  const clubs = low & 0x1fff, diamonds = low >> 13, hearts = high & 0x1fff, spades = high >> 13;
  const flush = RANKS_HELD[clubs] > 4 ? clubs : RANKS_HELD[diamonds] > 4 ? diamonds : RANKS_HELD[hearts] > 4 ? hearts : RANKS_HELD[spades] > 4 ? spades : 0;
  // Seven cards cannot hold a flush beside a full house or four of a kind.
  if (flush) return bestRun(flush) ? scored(8, 0, bestRun(flush), 1) : scored(5, 0, flush, 5);
  const minor = clubs | diamonds, major = hearts | spades, ones = minor | major;
  const twos = (clubs & diamonds) | (hearts & spades) | (minor & major);
  const threes = (clubs & diamonds & major) | (hearts & spades & minor);
  const fours = clubs & diamonds & hearts & spades;
  if (fours) return scored(7, fours, ones, 1);
  if (threes && RANKS_HELD[twos] > 1) return scored(6, highestRanks(threes, 1), twos, 1);
  const run = bestRun(ones);
  if (run) return scored(4, 0, run, 1);
  if (threes) return scored(3, threes, ones, 2);
  if (RANKS_HELD[twos] > 1) return scored(2, highestRanks(twos, 2), ones, 1);
  return twos ? scored(1, twos, ones, 3) : scored(0, 0, ones, 5);
}

/**
 * The score of a holding on a board. Omaha plays two of its four cards with three of the board.
 * @param {number[]} holding @param {number[]} board
 * @param {Int32Array} [remembered] for an Omaha holding that meets many boards: its score with any three cards
 */
function bestScore(holding, board, remembered) {
  if (holding.length === 2) {
    let low = LOW_BIT[holding[0]] | LOW_BIT[holding[1]], high = HIGH_BIT[holding[0]] | HIGH_BIT[holding[1]];
    for (let n = 0; n < board.length; n++) {
      low |= LOW_BIT[board[n]];
      high |= HIGH_BIT[board[n]];
    }
    return scoreOf(low, high);
  }
  let best = 0;
  for (let a = 2; a < board.length; a++) {
    for (let b = 1; b < a; b++) {
      for (let c = 0; c < b; c++) {
        const place = (board[a] * 52 + board[b]) * 52 + board[c];
        const score = remembered?.[place] || withAnyTwo(holding, board[a], board[b], board[c]);
        if (remembered) remembered[place] = score;
        if (score > best) best = score;
      }
    }
  }
  return best;
}

/** @param {number[]} holding @param {number} a @param {number} b @param {number} c */
function withAnyTwo(holding, a, b, c) {
  const low = LOW_BIT[a] | LOW_BIT[b] | LOW_BIT[c], high = HIGH_BIT[a] | HIGH_BIT[b] | HIGH_BIT[c];
  let best = 0;
  for (let one = 1; one < 4; one++) {
    for (let other = 0; other < one; other++) {
      const [x, y] = [holding[one], holding[other]];
      best = Math.max(best, scoreOf(low | LOW_BIT[x] | LOW_BIT[y], high | HIGH_BIT[x] | HIGH_BIT[y]));
    }
  }
  return best;
}
