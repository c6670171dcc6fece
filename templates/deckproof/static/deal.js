// Deal it yourself: random hands, and the estimate settling inside its band.
// Needs: trial.js
"use strict";

/** @typedef {{dealt: number, met: number, hits: number, trace: [number, number][]}} Run */

eachWidget("deal", (widget, /** @type {{game: Trial, words: Record<string, string>, chance: number, label: string, percent: string}} */ data) => {
  const SLICE = 12; // milliseconds of dealing between pauses, so that the page stays alive
  const { game, words } = data;
  const deal = dealerFor(game);
  const tally = one(widget, '[data-part="tally"]');
  const stop = /** @type {HTMLButtonElement} */ (one(widget, '[data-action="stop"]'));
  const restart = one(widget, '[data-action="restart"]');
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Run} */
  let run = { dealt: 0, met: 0, hits: 0, trace: [] };
  /** @type {Dealt | null} */
  let last = null;
  let waiting = 0;
  let timer = 0;

  function dealOne() {
    last = deal();
    run.dealt++;
    if (!last.met) return;
    run.met++;
    run.hits += last.outcome[0];
    const noted = run.trace.length ? run.trace[run.trace.length - 1][0] : 0;
    if (run.met > noted * 1.03) run.trace.push([run.met, run.hits]);
  }

  function dealSome() {
    const until = performance.now() + SLICE;
    while (waiting && (waiting % 8 || performance.now() < until)) {
      dealOne();
      waiting--;
    }
    timer = waiting ? setTimeout(dealSome) : 0;
    tally.setAttribute("aria-busy", String(waiting > 0));
    if (!waiting && document.activeElement === stop) tally.focus(); // a disabled button drops it
    stop.disabled = !waiting;
    if (waiting && still.matches) tally.textContent = "Working…";
    else show();
  }

  function sentence() {
    if (!last) return `Nothing ${words.verbed} yet. ${data.label}: ${data.percent}.`;
    let verdict = last.outcome[0] ? "counts" : "does not count";
    if (!last.met) verdict = last.kept ? "does not meet the condition" : "is not one to keep";
    const when = last.kept && game.tries !== 1 ? `, kept at try ${grouped(last.tries)},` : "";
    const of = run.met < run.dealt ? ` that met the condition (${grouped(run.dealt)} ${words.verbed})` : "";
    const share = run.met ? `, which is ${asPercent(run.hits / run.met, 4)}` : "";
    return `This ${words.one}${when} ${verdict}. So far: ${grouped(run.hits)} of ${grouped(run.met)}${of}${share}. ${data.label}: ${data.percent}.`;
  }

  /** @param {Holding} holding */
  function drawHolding({ label, cards, inOrder }) {
    const hand = drawHand(game, cards, cards.length, inOrder);
    return element("div", "holding", label && element("span", "label", label), hand);
  }

  /** Before the first deal: the known cards, and a blank for each card to come. */
  function drawWaiting() {
    return words.one === "hand" ? [drawHand(game, game.known)] : [];
  }

  function show() {
    one(widget, '[data-part="hand"]').replaceChildren(...(last?.holdings().map(drawHolding) ?? drawWaiting()));
    tally.textContent = sentence();
    one(widget, "svg").innerHTML = runChart(run, data.chance, words.many);
  }

  /** @param {number} hands how many are still to deal */
  function dealOn(hands) {
    waiting = hands;
    clearTimeout(timer);
    dealSome();
  }

  for (const button of all(widget, "[data-hands]")) {
    button.addEventListener("click", () => dealOn(waiting + Number(button.dataset.hands)));
  }
  stop.addEventListener("click", () => dealOn(0));
  restart.addEventListener("click", () => {
    run = { dealt: 0, met: 0, hits: 0, trace: [] };
    last = null;
    dealOn(0);
  });
  tally.tabIndex = -1;
  show();
});

/** With more digits where these would round a share up to a certainty. @param {number} share @param {number} digits @returns {string} */
function asPercent(share, digits) {
  // This rounds the share's decimal digits, so a half goes up. toPrecision rounds its binary ones.
  const rounded = Number(`${share.toLocaleString("en-GB", { maximumSignificantDigits: digits })}e2`);
  return rounded === 100 && share < 1 && digits < 15 ? asPercent(share, digits + 1) : `${rounded}%`;
}

/** The inside of the chart's SVG. `trials` may be a user's word. @param {Run} run @param {number} chance */
function runChart(run, chance, trials = "hands") {
  const [left, right, top, bottom] = [58, 312, 8, 135];
  const decades = Math.max(2, Math.ceil(Math.log10(run.met || 1)));
  /** @param {number} hands */
  const reach = (hands) => 1.96 * Math.sqrt((chance * (1 - chance)) / hands);
  const room = 1.3 * reach(10 ** Math.max(1, decades - 3)) || 0.05;
  const trace = run.met ? [...run.trace, [run.met, run.hits]] : [];
  // The scale holds the whole of a short run, and the later part of a long one.
  const held = trace.filter(([met]) => met >= 10 ** (decades - 3)).map(([met, hits]) => hits / met);
  const low = Math.max(0, Math.min(chance - room, ...held));
  const high = Math.min(1, Math.max(chance + room, ...held));
  /** @param {number} hands */
  const x = (hands) => left + ((right - left) * Math.log10(hands)) / decades;
  /** @param {number} share */
  const y = (share) => bottom - (bottom - top) * ((share - low) / (high - low));
  const along = Array.from({ length: 61 }, (_, step) => 10 ** ((decades * step) / 60));
  /** @param {number} way */
  const edge = (way) => along.map((hands) => `${x(hands)},${y(Math.min(high, Math.max(low, chance + way * reach(hands))))}`);
  const line = trace.map(([met, hits]) => `${x(met)},${y(hits / met)}`);
  const now = run.met ? `<circle cx="${x(run.met)}" cy="${y(run.hits / run.met)}" r="2.5" fill="var(--observed)"/>` : "";
  const frame = [0, top - 1, right + 1, bottom - top + 2];
  const powers = Array.from({ length: decades + 1 }, (_, power) => 10 ** power);
  const compact = new Intl.NumberFormat("en", { notation: "compact" });
  return `
    <polygon points="${[...edge(1), ...edge(-1).reverse()].join(" ")}" fill="var(--band)"/>
    <path d="M${left} ${y(chance)}H${right}" stroke="var(--exact)" stroke-width="2"/>
    <path d="M${left} ${top}V${bottom}H${right}" stroke="var(--muted)" stroke-width="0.8" fill="none"/>
    <svg y="${frame[1]}" width="${frame[2]}" height="${frame[3]}" viewBox="${frame.join(" ")}">
      <polyline points="${line.join(" ")}" stroke="var(--observed)" stroke-width="1.6" stroke-linecap="round" fill="none"/>
    </svg>
    ${now}
    <g fill="var(--ink)" text-anchor="middle">
      ${powers.map((hands) => `<text x="${x(hands)}" y="${bottom + 14}">${compact.format(hands)}</text>`).join("")}
      ${[low, high].map((share) => `<text x="${left - 5}" y="${y(share) + 4}" text-anchor="end">${asPercent(share, 4)}</text>`).join("")}
      <text x="${(left + right) / 2}" y="${bottom + 30}">${element("span", "", trials[0].toUpperCase() + trials.slice(1)).innerHTML} (log scale)</text>
    </g>`;
}
