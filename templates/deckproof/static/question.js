// The front page's box. The asking page reads its question from after the # of its address.
"use strict";

eachWidget("question", (widget) => {
  widget.addEventListener("submit", (event) => {
    event.preventDefault();
    const q = /** @type {HTMLInputElement} */ (one(widget, "input")).value.trim();
    location.href = widget.getAttribute("action") + (q && `#${new URLSearchParams({ q })}`);
  });
});
