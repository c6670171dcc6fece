// "Copy as LaTeX". It listens to the whole page, since a later answer brings a button of its own.
"use strict";

document.documentElement.classList.add("can-copy");
document.addEventListener("click", async ({ target }) => {
  const widget = target instanceof HTMLButtonElement && target.closest(".copy");
  if (!widget) return;
  const source = /** @type {HTMLTextAreaElement} */ (one(widget, "textarea"));
  const said = one(widget, '[role="status"]');
  try {
    await navigator.clipboard.writeText(source.value);
    said.textContent = "Copied.";
  } catch {
    source.hidden = false;
    source.select();
    said.textContent = "This browser would not copy it, so here it is to copy yourself.";
  }
});
