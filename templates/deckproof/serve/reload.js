// Reloads the page when the site is built again, and shows any mistake over it.
(async () => {
  const { state = "", changes = "" } = document.currentScript?.dataset ?? {};
  const shown = JSON.parse(state);
  const box = document.createElement("pre");
  box.setAttribute("role", "alert");
  box.style.cssText = `position: fixed; inset: auto 0 0; z-index: 99; max-height: 50vh; margin: 0;
    padding: 1rem; overflow: auto; white-space: pre-wrap; font-size: 1rem; border-radius: 0;
    background: #7f1d1d; color: #fff`;
  let seen = shown;
  let asking = new AbortController();
  // A browser opens only a few connections to a server, so a hidden tab gives up its own.
  document.addEventListener("visibilitychange", () => asking.abort());
  while (seen.build === shown.build) {
    box.textContent = seen.mistake;
    if (seen.mistake) document.body.append(box);
    else box.remove();
    try {
      if (document.hidden) throw new Error("hidden");
      asking = new AbortController();
      const body = JSON.stringify(seen);
      seen = await (await fetch(changes, { method: "POST", body, signal: asking.signal })).json();
    } catch {
      await new Promise((resume) => setTimeout(resume, 500));
    }
  }
  location.reload();
})();
