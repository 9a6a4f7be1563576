// Show the dock's headline until it is dismissed or the page is left, and never a second time.

const GLANCE = 1000; // ms; what was on the screen for less is shown again on the next page

function showNews() {
  const news = document.querySelector(".news");
  const key = news?.dataset.key ?? "";
  sessionStorage.read ??= key;
  if (!news || key === sessionStorage.read) return;
  news.toggleAttribute("data-unread", true);
  setTimeout(() => {
    if (news.isConnected) sessionStorage.read = key;
  }, GLANCE);
}

document.addEventListener("click", ({ target }) => {
  const news = target.closest("[data-dismiss]")?.closest(".news");
  if (!news) return;
  sessionStorage.read = news.dataset.key;
  news.removeAttribute("data-unread");
});
document.addEventListener("DOMContentLoaded", showNews);
document.addEventListener("t20:refreshed", showNews);
