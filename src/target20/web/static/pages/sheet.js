// A sheet's settings. One that only changes the chances is kept in the page's address.

document.addEventListener("change", ({ target }) => {
  if (target.matches(".setting [data-sends]")) target.form.requestSubmit();
  if (!target.matches(".setting [data-in-address]")) return;
  const address = new URL(location.href);
  address.searchParams.set(target.name, target.value);
  history.replaceState(null, "", address);
  refresh();
});
