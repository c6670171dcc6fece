// Step through a derivation: each choice lights its factor and the cards that it fixes.
"use strict";

eachWidget("steps", (widget) => {
  const steps = all(widget, ".line[data-step]");
  const EVERY_STEP = -1;
  let current = EVERY_STEP;

  /** @param {HTMLElement} part */
  const choicesOf = (part) => (part.dataset.step ?? part.dataset.steps ?? "").split(" ").map(Number);

  /** @param {number} step */
  function goTo(step) {
    current = step < steps.length ? Math.max(step, EVERY_STEP) : EVERY_STEP;
    const stepping = current !== EVERY_STEP;
    const choices = stepping ? choicesOf(steps[current]) : [];
    for (const part of all(widget, "[data-step], [data-steps]")) {
      part.classList.toggle("lit", choicesOf(part).some((choice) => choices.includes(choice)));
    }
    for (const mark of all(widget, "[data-from]")) {
      mark.classList.toggle("unknown", stepping && Number(mark.dataset.from) > Math.max(...choices));
    }
    const onward = current === steps.length - 1 ? "Finish" : "Next step";
    one(widget, '[data-move="on"]').textContent = stepping ? onward : "Step through";
    one(widget, ".spoken").textContent = stepping ? `Step ${current + 1}. ${one(steps[current], "p").textContent}` : "";
  }

  one(widget, ".controls").hidden = false;
  one(widget, '[data-move="back"]').addEventListener("click", () => goTo(current === EVERY_STEP ? steps.length - 1 : current - 1));
  one(widget, '[data-move="on"]').addEventListener("click", () => goTo(current + 1));
  one(widget, '[data-move="all"]').addEventListener("click", () => goTo(EVERY_STEP));
});
