// A move brings the next fighter's buttons under the same thumb, so the whole turn rests briefly.

document.addEventListener("submit", (event) => {
  const turn = event.target.closest("#turn");
  if (!turn) return;
  if (turn.hasAttribute("aria-disabled")) {
    event.preventDefault();
    return event.stopPropagation();
  }
  turn.setAttribute("aria-disabled", "true");
  setTimeout(() => turn.removeAttribute("aria-disabled"), DOUBLE_TAP);
}, { capture: true });

document.addEventListener("t20:refreshed", () => {
  if (!document.querySelector("#turn[aria-disabled]")) return;
  for (const fold of document.querySelectorAll("#turn details")) fold.open = false;
});
