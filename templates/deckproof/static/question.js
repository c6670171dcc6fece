// The front page's box. The asking page reads its question from after the # of its address.
"use strict";

eachWidget("question", (widget) => {
  const box = /** @type {HTMLTextAreaElement} */ (one(widget, "textarea"));
  submitOnEnter(box);
  widget.addEventListener("submit", (event) => {
    event.preventDefault();
    const q = box.value.trim();
    location.href = widget.getAttribute("action") + (q && `#${new URLSearchParams({ q })}`);
  });
});
