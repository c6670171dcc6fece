// One trial of a question or a table: shuffle or draw, do it again if the game says so, and judge.
// Needs: judge.js
"use strict";

/**
 * @typedef {{label: string, from: number, to: number | null, inOrder: boolean}} Line
 *   places of the deck; with no `to`, it runs on as far as the question looked
 * @typedef {{kinds: number[], weights: number[], putBack: boolean, stop: number}} Source
 *   it fills the places before `stop` that no earlier source fills
 * @typedef {{first: number, weights: number[], putBack: boolean, added: [number, number][]}} Urn
 *   its own kinds start at `first`. Each of `added` is a place, and how far on its kind's copy lies
 * @typedef {{places: number[], options: Urn[]}} Stage
 * @typedef {Game & {keyLength: number, tries: number | null, knownAt: [number, number][],
 *   reach: number, looksAt: number, lines: Line[], sources: Source[], stages: Stage[], longest: number, never: number}} Trial
 *   its roots are the key, the condition, what a kept deal has, and then each wait, or each stage's
 *   choice of urn and its size. `reach` places
 *   are always filled, and up to `longest` while a wait goes on.
 * @typedef {{label: string, cards: number[], inOrder: boolean}} Holding
 * @typedef {{cards: Int32Array, size: number, tries: number, ended: boolean, kept: boolean, met: boolean,
 *   outcome: number[], holdings: () => Holding[]}} Dealt
 *   `ended` unless a wait was given up. `met` if it was kept and meets the condition, and only then
 *   has it an `outcome`
 * @typedef {(cards: Int32Array, from: number, to: number) => void} Filler
 *   it fills some places; from 0, it starts afresh
 */

/**
 * A function that plays one trial. For speed, it returns the same record each time, filled anew.
 * @param {Trial} trial
 * @returns {() => Dealt}
 */
function dealerFor(trial) {
  const PATIENCE = 1000; // deals, where the game never gives up; leaving such a trial out is fair
  const [LONG_WAIT, MOST_MILLISECONDS] = [1024, 300];
  const judges = judgesFor(trial);
  const key = judges.slice(0, trial.keyLength);
  const [given, keep, ...others] = judges.slice(trial.keyLength);
  const waits = trial.stages.length ? [] : others;
  const fill = trial.stages.length ? playerFor(trial.stages, others) : drawerFor(trial);

  function holdings() {
    const { cards, size } = dealt;
    const looked = Math.min(size, Math.max(trial.looksAt, ...waits.map((wait) => wait(cards, size))));
    const lines = trial.lines.map(({ label, from, to, inOrder }) => ({ label, inOrder, cards: [...cards.slice(from, to ?? looked)].filter((card) => card >= 0) }));
    return lines.filter((line) => line.cards.length);
  }

  /** Draws until every wait is over, and says whether it got that far. */
  function drawAll() {
    let deadline = 0;
    fill(dealt.cards, 0, (dealt.size = trial.reach));
    while (dealt.size < trial.longest && waits.some((wait) => wait(dealt.cards, dealt.size) === trial.never)) {
      if (dealt.size >= LONG_WAIT && performance.now() > (deadline ||= performance.now() + MOST_MILLISECONDS)) return false;
      const size = Math.min(2 * dealt.size + 4, trial.longest);
      if (size > dealt.cards.length) dealt.cards = doubled(dealt.cards);
      fill(dealt.cards, dealt.size, size);
      dealt.size = size;
    }
    return true;
  }

  /** @type {Dealt} */
  const dealt = { cards: new Int32Array(trial.reach), size: 0, tries: 0, ended: true, kept: false, met: false, outcome: key.map(() => 0), holdings };
  return () => {
    dealt.tries = 0;
    do {
      dealt.ended = drawAll();
      dealt.kept = dealt.ended && (++dealt.tries === trial.tries || keep(dealt.cards, dealt.size) > 0);
    } while (dealt.ended && !dealt.kept && (trial.tries || dealt.tries < PATIENCE));
    dealt.met = dealt.kept && given(dealt.cards, dealt.size) > 0;
    if (dealt.met) for (let n = 0; n < key.length; n++) dealt.outcome[n] = key[n](dealt.cards, dealt.size);
    return dealt;
  };
}

/**
 * Plays stage after stage. A place that a drawn size does not reach holds -1.
 * @param {Stage[]} stages
 * @param {((cards: Int32Array, size: number) => number)[]} choices
 * @returns {Filler}
 */
function playerFor(stages, choices) {
  return (cards) => {
    cards.fill(-1);
    stages.forEach(({ places, options }, n) => {
      const { first, weights, putBack, added } = options[choices[2 * n](cards, cards.length)];
      const urn = weights.map((weight, kind) => ({ kind: first + kind, weight }));
      for (const [place, shift] of added) if (cards[place] >= 0) urn.push({ kind: cards[place] + shift, weight: 1 });
      for (const place of places.slice(0, choices[2 * n + 1](cards, cards.length))) {
        let point = Math.random() * urn.reduce((sum, { weight }) => sum + weight, 0);
        const drawn = urn.find(({ weight }) => (point -= weight) < 0) ?? urn[urn.length - 1];
        if (!putBack) drawn.weight--;
        cards[place] = drawn.kind;
      }
    });
  };
}

/**
 * A source's kinds lie end to end, each as long as its weight, and a draw is a point on that line.
 * What is not put back is gone from the start of its kind, and a point that falls there is drawn again.
 * @param {Trial} trial
 * @returns {Filler}
 */
function drawerFor({ sources, faces, knownAt }) {
  const known = new Map(knownAt);
  const gone = new Int32Array(faces.length);
  const edgesOf = sources.map(({ weights }) => {
    let sum = 0;
    return Float64Array.from([0, ...weights], (weight) => (sum += weight));
  });
  const isUsedUp = sources.some(({ putBack }) => !putBack);
  return (cards, from, to) => {
    if (!from && isUsedUp) gone.fill(0);
    for (let place = from, source = 0; place < to; ) {
      const card = known.get(place);
      if (card !== undefined) {
        cards[place++] = card;
        continue;
      }
      while (place >= sources[source].stop) source++;
      const { kinds, putBack } = sources[source];
      const edges = edgesOf[source];
      const point = Math.random() * edges[kinds.length];
      let low = 0;
      for (let high = kinds.length; high - low > 1; ) {
        const middle = (low + high) >> 1;
        if (edges[middle] <= point) low = middle;
        else high = middle;
      }
      if (point - edges[low] < gone[kinds[low]]) continue;
      if (!putBack) gone[kinds[low]]++;
      cards[place++] = kinds[low];
    }
  };
}
