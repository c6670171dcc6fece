// The asking page: following the form and the address, and showing what the engine says.
"use strict";

/**
 * @typedef {{fields: Fields, formula: string, part: string, parts: {label: string, words: string}[], hasDeck: boolean}} Story
 * @typedef {{words: string, formula: string, odds: Record<string, string>}} Headline
 * @typedef {{headline?: Headline, parts?: Record<string, string>, said?: string, doing?: string, verdict?: string, isTable?: boolean,
 *   counts?: string, words?: string[], fault?: string, readings?: {words: string, formula: string}[],
 *   names?: string[], isShowdown?: boolean, disagreement?: string, story?: Story, sort?: string, fields?: Fields}} Message
 *   from frontends/browser/reply.py. Only `parts` is HTML, and the templates have escaped what is in it
 */

/** The top of an answer, as the templates will set it once they have loaded. @param {Headline} headline */
function drawHeadline({ words, formula, odds }) {
  const forms = Object.entries(odds).map(([name, value]) => element("div", "", element("dt", "", name), element("dd", "", value)));
  return [element("p", "lead", words), element("p", "more", element("strong", "", "As a formula:"), ` ${formula}`), element("dl", "odds", ...forms)];
}

/** The command, the section and the buttons that copy them. @param {Site} data @param {HTMLElement} panel @param {() => string} address */
function elsewhereFor(data, panel, address) {
  /** @param {string} name */
  const part = (name) => one(panel, `[data-part="${name}"]`);
  for (const button of all(panel, "[data-copy]")) {
    const name = button.dataset.copy ?? "";
    button.addEventListener("click", async () => {
      try {
        if (name === "link") history.replaceState(null, "", address()); // a link within the page may have replaced it
        await navigator.clipboard.writeText(name === "link" ? location.href : (part(name).textContent ?? ""));
        part("copied").textContent = `The ${name} is copied.`;
      } catch {
        part("copied").textContent = `The browser would not copy it. Copy it from ${name === "link" ? "the address bar" : "below, where it is selected"}.`;
        if (name === "link") return;
        part(name).closest("details")?.setAttribute("open", "");
        getSelection()?.selectAllChildren(part(name));
      }
    });
  }

  /** It returns the command. @param {Query} query @param {boolean} isTable @param {boolean} [isShowdown] */
  return (query, isTable, isShowdown) => {
    const { command, section } = isShowdown ? showdownElsewhere(query) : { command: commandFor(data, query, isTable), section: sectionFor(data, query, isTable) };
    panel.hidden = false;
    part("copied").textContent = "";
    part("command").textContent = command;
    part("section").textContent = section;
    one(panel, '[data-copy="section"]').textContent = `Copy as ${section.split("\n")[0]}`;
    for (const old of all(panel, "a")) URL.revokeObjectURL(old.getAttribute("href") ?? "");
    part("needs").replaceChildren("Run it where Deckproof is installed. ", isShowdown ? "" : ladderAdvice(data, query.fields));
    const file = deckFileOf(data, query.fields);
    if (!file || isShowdown) return command;
    const link = Object.assign(element("a", "", `save ${file.name}`), { href: URL.createObjectURL(new Blob([file.text])), download: file.name });
    part("needs").append(" It needs the deck too: ", link, ".");
    return command;
  };
}

/** A function that lists the examples of one sort, then one of each other, and returns the first. @param {Site} data @param {HTMLElement} place */
function samplesFor(data, place) {
  const [these, others] = all(place, "ul");
  const samples = all(place, "li").map((item) => {
    const { question, fields } = queryIn(data, one(item, "a").getAttribute("href") ?? "");
    return { item, question, sort: sortOf(data, fields) };
  });
  const firsts = samples.filter((sample) => sample === samples.find(({ sort }) => sort === sample.sort));
  let listed = "";
  /** @param {string} sort */
  return (sort) => {
    if (sort !== listed) {
      these.replaceChildren(...samples.filter((sample) => sample.sort === sort).map(({ item }) => item));
      others.replaceChildren(...firsts.filter((sample) => sample.sort !== sort).map(({ item }) => item));
    }
    listed = sort;
    return firsts.find((sample) => sample.sort === sort)?.question;
  };
}

/** @param {HTMLElement} page @param {Site} data */
function startAsking(page, data) {
  /** @param {string} name */
  const part = (name) => one(page, `[data-part="${name}"]`);
  const form = formFor(data, /** @type {HTMLFormElement} */ (one(page, "form")), changed);
  const suggestions = suggestionsFor(data, form, one(page, ".suggested"));
  const sampleLinks = all(part("samples"), "a");
  const listSamples = samplesFor(data, part("kinds"));
  const showElsewhere = elsewhereFor(data, part("elsewhere"), () => (query ? fragmentOf(data, query) : location.hash));
  const engine = engineFor(data, hear);
  const [status, faults, bar] = [part("status"), one(page, "#ask-fault"), one(page, "progress")];
  const stop = /** @type {HTMLButtonElement} */ (one(page, '[data-action="stop"]'));
  /** @type {Query | undefined} */
  let query;
  const atRest = status.textContent ?? "";
  let formAsAsked = "";
  let said = "";
  let verdict = "";
  let isTable = false;
  let isShowdown = false;

  /** Suits the page to what is drawn, and marks an answer that is no longer to what the form holds. */
  function changed() {
    const now = form.read();
    const sample = listSamples(form.sort.value);
    form.box.placeholder = `e.g. ${(now.fields.deck === data.site.deck && data.ownQuestion) || sample}`;
    for (const place of [part("showdown"), one(document, ".reference")]) showFor(place, form.sort.value);
    const isOld = Boolean(said) && JSON.stringify(now) !== formAsAsked;
    if (isOld === part("reply").classList.contains("old")) return;
    part("reply").classList.toggle("old", isOld);
    const again = buttonThat("named", form.submit, "Ask again");
    part("old").replaceChildren(...(isOld ? ["This answer is old: the question or its settings have changed. ", again] : []));
  }

  /** @param {string} words @param {boolean} busy @param {number} [share] */
  function tell(words, busy, share) {
    if (status.textContent !== words) status.textContent = words;
    if (!busy && document.activeElement === stop) form.box.focus(); // a disabled button drops it
    stop.disabled = bar.hidden = !busy;
    if (share === undefined) bar.removeAttribute("value");
    else bar.setAttribute("value", String(share));
    part("reply").setAttribute("aria-busy", String(engine.isBusy()));
  }

  /** @param {string} heading @param {string} reason @param {string} command */
  function showTrouble(heading, reason, command) {
    const advice = command ? [element("p", "", "Where Deckproof is installed, run:"), element("pre", "", element("code", "", command))] : [];
    part("alarm").replaceChildren(element("div", "trouble", element("p", "", element("strong", "", heading), ` ${reason}`), ...advice));
    part("alarm").scrollIntoView({ block: "nearest" });
  }

  /** Puts a story's game in the controls, unless the visitor has moved on, and offers its other parts. @param {Story} story @param {Query} asked */
  function showStory({ fields, formula, part: label, parts, hasDeck }, asked) {
    const told = (query = { ...asked, fields });
    if (JSON.stringify(form.read()) === formAsAsked) {
      form.fill({ question: form.box.value, fields });
      formAsAsked = JSON.stringify(form.read());
      history.replaceState(null, "", fragmentOf(data, told));
    }
    [isTable, isShowdown] = [false, false];
    showElsewhere({ question: formula, fields }, false);
    const buttons = parts.map((other) => {
      const button = buttonThat("reading", () => {
        go(fragmentOf(data, { ...told, part: other.label }));
        follow();
        status.focus(); // this button has gone
      }, element("strong", "", `(${other.label})`), ` ${other.words}`);
      return Object.assign(button, { ariaPressed: String(other.label === label) });
    });
    const vary = buttonThat("named", () => {
      form.fill({ question: formula, fields });
      formAsAsked = JSON.stringify(form.read());
      changed();
      form.box.focus();
    }, "put its formula in the box");
    const source = hasDeck ? "The story’s game is now in the controls." : "The story does not say what it draws from, so that is taken from the controls.";
    one(page, '[data-reply="story"]').append(element("p", "more", `${source} To ask a variation, `, vary, "."), ...(parts[1] ? [element("div", "controls", ...buttons)] : []));
  }

  /** @param {News & Message} message */
  function hear(message) {
    const { headline, parts, fault, disagreement, failure, crash } = message;
    if (message.loading !== undefined) tell("Loading Python…", true, message.loading);
    if (message.starting) tell("Starting Python…", true);
    if (message.begun) tell("Counting…", true);
    if (message.isTable !== undefined && query) {
      [isTable, isShowdown] = [message.isTable, false];
      const isPasted = message.counts && !Object.hasOwn(data.files, query.fields.deck) && deckFileOf(data, query.fields);
      showElsewhere({ ...query, fields: { ...query.fields, deck: (isPasted && message.counts) || query.fields.deck } }, isTable);
    }
    if (message.story && query) showStory(message.story, query);
    if (message.isShowdown && query) showElsewhere(query, false, true);
    if (headline) one(page, '[data-reply="answer"]').replaceChildren(...drawHeadline(headline));
    for (const [name, html] of Object.entries(parts ?? {})) one(page, `[data-reply="${name}"]`).innerHTML = html;
    if (headline || parts?.answer) one(page, '[data-reply="answer"] > .lead').scrollIntoView({ block: "nearest" });
    said = message.said ?? said;
    verdict = message.verdict ?? verdict;
    if (message.said) changed();
    if (message.words && query) suggestions.learn(query.fields, message.words);
    if (message.doing) tell(message.doing, true);
    if (fault) {
      if (message.sort && JSON.stringify(form.read()) === formAsAsked) form.open(message.sort);
      showFault(faults, message, data, form);
      part("samples").setAttribute("open", "");
      form.box.setAttribute("aria-invalid", "true");
    }
    if (disagreement) {
      const loud = element("strong", "", "Do not trust this answer.");
      const plea = "This is a fault in Deckproof. Please report it, with this page’s address.";
      part("alarm").replaceChildren(element("div", "disagreement", ...[loud, disagreement, plea].map((line) => element("p", "", line))));
      part("alarm").scrollIntoView({ block: "nearest" });
      [said, verdict] = ["", "The methods disagree."];
    }
    if (failure || crash) {
      const heading = failure ? "Python could not be loaded, so this page cannot answer." : `Python stopped before it had ${said ? "checked the answer" : "an answer"}.`;
      showTrouble(heading, failure ?? crash ?? "", query ? showElsewhere(query, isTable, isShowdown) : "");
      tell("", false);
    }
    if (message.done) tell(query ? `${said} ${verdict}`.trim() : "Ready.", false);
  }

  function clear() {
    for (const place of [faults, part("alarm"), ...all(page, "[data-reply]")]) place.replaceChildren();
    form.box.removeAttribute("aria-invalid");
    part("elsewhere").hidden = true;
    [query, said, verdict] = [undefined, "", ""];
    suggestions.hide();
    changed();
  }

  /** @param {Query} asked */
  function ask(asked) {
    clear();
    if (!asked.question.trim() && !asked.fields.answer) {
      if (engine.isBusy()) engine.stop();
      part("samples").setAttribute("open", "");
      return tell(atRest, false);
    }
    [query, formAsAsked] = [asked, JSON.stringify(form.read())];
    [isTable, isShowdown] = [looksLikeTable(data, asked), looksLikeShowdown(asked.question)];
    part("samples").removeAttribute("open");
    engine.ask(asked);
    part("reply").setAttribute("aria-busy", "true");
  }

  function follow() {
    const { unread, ...asked } = queryIn(data, location.hash.includes("=") ? location.hash : "");
    form.fill(asked);
    ask(asked);
    const notes = unread.map((text) => element("li", "", `The address also says “${text}”, which was left out.`));
    if (notes.length) one(page, '[data-reply="unknown"]').append(element("ul", "notes", ...notes));
  }

  /** @param {string} fragment */
  function go(fragment) {
    if (fragment !== location.hash) history.pushState(null, "", fragment);
  }

  one(page, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    const asked = form.read();
    if (asked.question || asked.fields.answer) go(fragmentOf(data, asked));
    ask(asked);
    if (document.activeElement === document.body) status.focus(); // the button that asked has gone
    if (!asked.question && !asked.fields.answer) tell("Type a question first, or click an example.", false);
  });
  for (const link of sampleLinks) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (form.sort.value === "list") go(fragmentOf(data, form.read())); // so that Back returns to a pasted list
      go(link.getAttribute("href") ?? "");
      follow();
      status.focus(); // the list has closed
    });
  }
  stop.addEventListener("click", () => {
    const wasAsked = engine.isBusy();
    engine.stop();
    tell(wasAsked && said ? `${said} Stopped before it was checked.` : "Stopped.", false);
  });
  form.box.addEventListener("input", () => engine.start(), { once: true });
  // Any other fragment is a place on the page.
  addEventListener("hashchange", () => /^$|=/.test(location.hash) && follow());
  page.hidden = false;
  follow();
}

startAsking(one(document, "#asking"), JSON.parse(one(document, "#asking > script").textContent ?? ""));
