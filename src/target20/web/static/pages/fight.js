// A move brings the next fighter's buttons under the same thumb, so the whole turn rests briefly.

let moved = false;

document.addEventListener("submit", (event) => {
  const turn = event.target.closest("#turn");
  if (!turn) return;
  if (turn.hasAttribute("aria-disabled")) {
    event.preventDefault();
    return event.stopPropagation();
  }
  moved = true;
  turn.setAttribute("aria-disabled", "true");
  setTimeout(() => turn.removeAttribute("aria-disabled"), DOUBLE_TAP);
}, { capture: true });

document.addEventListener("t20:refreshed", () => {
  if (!moved) return;
  moved = false;
  for (const fold of document.querySelectorAll("#turn details")) fold.open = false;
  // The keyboard starts each turn from its target, wherever the last move was chosen.
  document.querySelector("#turn .target :checked")?.focus({ preventScroll: true });
});
