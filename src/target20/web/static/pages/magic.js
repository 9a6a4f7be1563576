// Adding and removing the rows of a spell's terms.

function blank(term) {
  term.querySelector("input").value = "";
  for (const select of term.querySelectorAll("select")) select.selectedIndex = 0;
}

document.addEventListener("click", ({ target }) => {
  const adding = target.closest("[data-add-term]");
  const dropping = target.closest("[data-drop-term]");
  if (!adding && !dropping) return;
  const terms = target.closest(".terms");
  const rows = [...terms.querySelectorAll(".term")];
  if (adding) {
    const term = rows.at(-1).cloneNode(true);
    blank(term);
    adding.before(term);
    term.querySelector("input").focus();
  } else if (rows.length > 1) {
    dropping.closest(".term").remove();
    terms.querySelector("[data-add-term]").focus();
  } else {
    blank(rows[0]);
  }
  terms.dispatchEvent(new Event("input", { bubbles: true }));
});
