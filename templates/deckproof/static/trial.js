// One trial of a question or a table: shuffle, deal again if the game says so, and judge.
// Needs: judge.js
"use strict";

/**
 * @typedef {{label: string, from: number, to: number | null, inOrder: boolean}} Line
 *   places of the deck; with no `to`, it runs on as far as the question looked
 * @typedef {Game & {keyLength: number, tries: number | null, knownAt: [number, number][],
 *   reach: number, looksAt: number, lines: Line[]}} Trial
 *   its roots are the key, the condition, what a kept deal has, and then each wait
 * @typedef {{label: string, cards: number[], inOrder: boolean}} Holding
 * @typedef {{cards: Int32Array, tries: number, kept: boolean, met: boolean, outcome: number[],
 *   holdings: () => Holding[]}} Dealt
 *   `met` if it was kept and meets the condition, and only then has it an `outcome`
 */

/**
 * A function that plays one trial. For speed, it returns the same record each time, filled anew.
 * @param {Trial} trial
 * @returns {() => Dealt}
 */
function dealerFor(trial) {
  const PATIENCE = 1000; // deals, where the game never gives up; leaving such a trial out is fair
  const judges = judgesFor(trial);
  const key = judges.slice(0, trial.keyLength);
  const [given, keep, ...waits] = judges.slice(trial.keyLength);
  const { reach } = trial;
  const stock = [...trial.stock];
  const cards = new Int32Array(reach).fill(-1);
  for (const [place, card] of trial.knownAt) cards[place] = card;
  const open = [...cards.keys()].filter((place) => cards[place] < 0);

  function holdings() {
    const looked = Math.min(reach, Math.max(trial.looksAt, ...waits.map((wait) => wait(cards, reach))));
    const lines = trial.lines.map(({ label, from, to, inOrder }) => ({ label, inOrder, cards: [...cards.slice(from, to ?? looked)] }));
    return lines.filter((line) => line.cards.length);
  }

  /** @type {Dealt} */
  const dealt = { cards, tries: 0, kept: false, met: false, outcome: key.map(() => 0), holdings };
  return () => {
    dealt.tries = 0;
    do {
      shuffleFront(stock, open.length);
      for (let n = 0; n < open.length; n++) cards[open[n]] = stock[n];
      dealt.kept = ++dealt.tries === trial.tries || keep(cards, reach) > 0;
    } while (!dealt.kept && (trial.tries || dealt.tries < PATIENCE));
    dealt.met = dealt.kept && given(cards, reach) > 0;
    if (dealt.met) for (let n = 0; n < key.length; n++) dealt.outcome[n] = key[n](cards, reach);
    return dealt;
  };
}
