// The same question as a command line, and as a section of a report. Neither needs the engine.
"use strict";

const PASTED_FILE = "deck.txt";

/** @param {string} text */
function linesOf(text) {
  return text.split("\n").map((line) => line.trim()).filter(Boolean);
}

/** Each `name = meaning`. A ladder's name may be in quotes. @param {string} text */
function definitionsIn(text) {
  return linesOf(text).map((line) => {
    const [, quoted, plain, meaning = ""] = line.match(/^(?:("(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-f]{4})*")\s*|([^=]*))(?:=(.*))?$/is) ?? [];
    return [quoted ? JSON.parse(quoted) : plain.trim(), meaning.trim()];
  });
}

/** The file that the deck needs, if any. @param {Site} data @param {Fields} fields */
function deckFileOf(data, { deck }) {
  if (Object.hasOwn(data.files, deck)) return { name: deck, text: data.files[deck] };
  const name = Object.hasOwn(data.files, PASTED_FILE) ? `my-${PASTED_FILE}` : PASTED_FILE;
  return /[\r\n]|^</.test(deck.trim()) ? { name, text: deck } : null;
}

/** The settings that differ from any of `games`. @param {Site} data @param {Fields} fields @param {Fields[]} games */
function settingsToSay(data, fields, games) {
  const deck = deckFileOf(data, fields)?.name ?? fields.deck;
  const settings = Object.entries({ ...fields, deck }).map(([name, text]) => [name, text.trim() || data.plain[name]]);
  return settings.filter(([name, text]) => games.some((game) => game[name] !== text));
}

/** Double quotes where they mean the same in every shell, and otherwise a POSIX shell's. @param {string} word */
function shellWord(word) {
  if (/^\w[\w./=-]*$/.test(word)) return word;
  return /["$`\\!%\p{Cc}]/u.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** Only a report can hold a ladder. @param {Site} data @param {Query} query @param {boolean} isTable */
function commandFor(data, { question, fields }, isTable) {
  const hasLadder = Boolean(fields.ladder.trim());
  if (hasLadder && fields.ladder !== data.site.ladder) return "deckproof build report.toml";
  const flags = hasLadder ? [["report", data.report]] : [];
  for (const [name, text] of settingsToSay(data, fields, [hasLadder ? data.site : data.plain])) {
    if (name === "let" || name === "draw") flags.push(...linesOf(text).map((line) => [name, line]));
    else if (SWITCHES.includes(name)) flags.push([text ? name : `no-${name}`]);
    else if (name === "answer") flags.push(...(text && text !== "ways" ? [[name, text]] : []));
    else if (text || name !== "tries") flags.push([name, text]);
  }
  const written = flags.map(([name, text]) => `--${name}${text === undefined ? "" : (text.startsWith("-") ? "=" : " ") + shellWord(text)}`);
  const asked = shellWord(question);
  const words = question.startsWith("-") ? [...written, "--", asked] : [...(question ? [asked] : []), ...written];
  return ["deckproof", fields.answer ? "ways" : isTable ? "table" : "count", ...words].join(" ");
}

/** A showdown's command and section. Of the settings, only the dead cards bear on it. @param {Query} query */
function showdownElsewhere({ question, fields }) {
  const [line, dead] = [question.trim().replace(/\s+/g, " "), fields.dead.trim()];
  const keys = [`name = ${tomlString([...line].slice(0, 60).join(""))}`, `players = ${tomlString(line)}`, `dead = ${tomlString(dead)}`];
  return {
    command: `deckproof equity ${shellWord(line)}${dead && ` --dead ${shellWord(dead)}`}`,
    section: `[[showdown]]\n${keys.slice(0, dead ? 3 : 2).join("\n")}\n`,
  };
}

/** What must be in place for that command. @param {Site} data @param {Fields} fields */
function ladderAdvice(data, { ladder }) {
  if (!ladder.trim()) return "";
  if (ladder === data.site.ladder) return `The ladder is in this site’s ${data.report}. Without that file, use the section below.`;
  return "Only a report can hold a ladder. Save “format = 2” and then the section below as report.toml.";
}

/** For when the engine has not said: a quantity, with nothing round it that makes an event. @param {Site} data @param {Query} query @returns {boolean} */
function looksLikeTable(data, { question, fields }) {
  let outer = question.slice(0, 2000).toLowerCase().replace(/"[^"]*"/g, "");
  while (/\([^()]*\)/.test(outer)) outer = outer.replace(/\([^()]*\)/g, " ");
  const subject = outer.split(/\bgiven\b/)[0].replace(/^[^:]*:/, "").trim();
  if (/[<>=≤≥≠]|\b(and|or|not|in|is|are)\b/.test(subject)) return false;
  if (/^the (number|sum|total|product)\b/.test(subject)) return true;
  const meaning = definitionsIn(fields.let).find(([name]) => name.toLowerCase() === subject)?.[1];
  if (meaning) return looksLikeTable(data, { question: meaning, fields: { let: "" } });
  return /[+*]|(^| )-/.test(subject) || data.quantities.includes(subject);
}

/** JSON's escapes are TOML's, but for one character and halves of a pair. @param {string} text */
function tomlString(text) {
  return JSON.stringify(text.replace(/\p{Cs}/gu, "\ufffd")).replaceAll("\x7f", "\\u007f");
}

/** It says enough to mean the same in this site's report, and in an empty one. @param {Site} data @param {Query} query @param {boolean} isTable */
function sectionFor(data, { question, fields }, isTable) {
  const LONGEST_NAME = 60;
  const file = deckFileOf(data, fields);
  const name = [...question.trim().replace(/\s+/g, " ")].slice(0, LONGEST_NAME).join("") || "How many ways?";
  const lines = [isTable ? "[[table]]" : "[[question]]", `name = ${tomlString(name)}`, `${isTable ? "of" : "ask"} = ${tomlString(question)}`];
  for (const [key, text] of settingsToSay(data, fields, [data.plain, data.site])) {
    const isNumber = ["hand", "hands", "decks", "jokers", "tries"].includes(key) && /^\d+$/.test(text);
    const pairs = definitionsIn(text).map((pair) => pair.map(tomlString));
    if (key === "let") lines.push(...pairs.map(([name, meaning]) => `let.${name.replace(/^"([\w-]+)"$/, "$1")} = ${meaning}`));
    else if (key === "ladder") lines.push(`ladder = [${pairs.map(([name, when]) => `\n  { name = ${name}, when = ${when} },`).join("")}${text && "\n"}]`);
    else if (key === "draw") lines.push(`draw = [${linesOf(text).map(tomlString).join(", ")}]`);
    else if (SWITCHES.includes(key)) lines.push(`${key} = ${Boolean(text)}`);
    else if (key === "deck" && file) lines.push(`deck = ${tomlString(text)}  # this file goes beside the report`);
    else if (key === "answer") lines.push(`answer = ${tomlString(text === "ways" ? "count" : text)}`);
    else if (text || key !== "tries") lines.push(`${key} = ${isNumber ? BigInt(text) : tomlString(text)}`);
  }
  return `${lines.join("\n")}\n`;
}
