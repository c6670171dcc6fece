// A question and its game in the address: #q=flush&hand=7. site/ask/fields.py writes the same.
"use strict";

/**
 * @typedef {Record<string, string>} Fields each setting of the game, as text
 * @typedef {{question: string, fields: Fields, part?: string}} Query `part` is the label of a story's part
 * @typedef {{site: Fields, plain: Fields, files: Record<string, string>, named: string[], report: string,
 *   ownQuestion: string, colours: string[], typedCards: string[], words: Record<string, string[]>, quantities: string[], engine: string, runtime: string, sizes: Record<string, number>}} Site
 */

/** Whether a question sets players against each other, as showdown/players/sentence.py has it. @param {string} question */
function looksLikeShowdown(question) {
  return /[\s,](vs?\.?|versus|against)(\s|$)/i.test(question.replace(/"[^"]*"/g, '""'));
}

/** The settings that are either on or off. */
const SWITCHES = ["replace", "circle"];

/** What an address leaves unsaid. The site's names and ladder are for its own deck. @param {Site} data @param {string} deck @returns {Fields} */
function usualFields(data, deck) {
  return deck === data.site.deck ? data.site : { ...data.plain, deck: data.site.deck };
}

/** @param {Site} data @param {Query} query */
function fragmentOf(data, { question, fields, part }) {
  const usual = usualFields(data, fields.deck);
  const changed = Object.entries(fields).filter(([name, text]) => text !== usual[name]).map(([name, text]) => [name, SWITCHES.includes(name) ? text || "false" : text]);
  const written = new URLSearchParams([["q", question], ...(part ? [["part", part]] : []), ...changed]).toString();
  return `#${written.replace(/%(28|29|2C|3A)/g, decodeURIComponent)}`;
}

/** @param {Site} data @param {string} fragment @returns {Query & {unread: string[]}} */
function queryIn(data, fragment) {
  const given = new URLSearchParams(fragment.slice(1));
  const typed = given.get("deck") ?? data.site.deck;
  const deck = data.named.find((name) => name === typed.toLowerCase()) ?? typed;
  let question = given.get("q") ?? "";
  if (given.get("board") && looksLikeShowdown(question)) question += ` on ${given.get("board")}`;
  const fields = { ...usualFields(data, deck) };
  /** @type {string[]} */
  const unread = [];
  for (const name of new Set(given.keys())) {
    const [first, ...others] = given.getAll(name);
    const isList = ["let", "ladder", "draw"].includes(name);
    if (Object.hasOwn(fields, name)) fields[name] = isList ? [first, ...others].join("\n") : first;
    else if (name !== "q" && name !== "part" && !(name === "board" && looksLikeShowdown(question))) unread.push(`${name}=${first}`);
    if (!isList) unread.push(...others.map((text) => `${name}=${text}`));
  }
  // The key alone says yes, as the flag does. A word that is neither yes nor no is not read.
  for (const name of SWITCHES.filter((key) => given.has(key))) {
    const isYes = /^(true|yes|on|1|)$/i.test(fields[name]);
    if (!isYes && !/^(false|no|off|0)$/i.test(fields[name])) unread.push(`${name}=${fields[name]}`);
    fields[name] = isYes ? "true" : "";
  }
  return { question, fields: { ...fields, deck }, part: given.get("part") ?? "", unread };
}
