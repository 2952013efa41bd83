// Show the bar at the top of the page while the server works on something that the person asked for.
const bar = document.querySelector("[data-waiting]");
const pending = new Set();
// A link to a file never leaves the page, and the browser does not say when the file has come.
const LONGEST_NAVIGATION = 10_000;

function mark(work, isPending) {
  pending[isPending ? "add" : "delete"](work);
  bar.hidden = pending.size === 0;
}

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt } }) => {
  if (elt.closest("[data-polling]")) return;
  mark(xhr, true);
  xhr.addEventListener("loadend", () => mark(xhr, false));
});

window.navigation?.addEventListener("navigate", ({ destination, downloadRequest }) => {
  if (destination.sameDocument || downloadRequest !== null) return;
  mark(location, true);
  setTimeout(() => mark(location, false), LONGEST_NAVIGATION);
});

window.addEventListener("pageshow", () => mark(location, false));
