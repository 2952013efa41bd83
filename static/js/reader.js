// The words of a page: open one, inspect one, walk through them by keyboard, or select some to mark.
const leaf = document.querySelector("[data-leaf]");
const panel = document.querySelector("#panel");
const marking = document.querySelector("[data-marking]");
const modes = document.querySelector("[data-click-mode]");
const words = [...leaf.querySelectorAll("[data-at]")];
const MODE = "warraq.reader.click";
let current = null;
let anchor = null;

const pageOf = (word) => `${leaf.dataset.wordPage}?${new URLSearchParams({ w: word.dataset.lemma })}`;
const wordFrom = (offset) => words.find((word) => Number(word.dataset.end) > offset);

function point(word) {
  current?.classList.remove("current");
  current = word;
  word.classList.add("current");
}

function inspect(word) {
  point(word);
  htmx.ajax("GET", `${leaf.dataset.analysis}?at=${word.dataset.at}`, panel);
}

leaf.addEventListener("click", (event) => {
  const word = event.target.closest("[data-at]");
  if (!word || !getSelection().isCollapsed) return;
  if (event.ctrlKey || event.metaKey) open(pageOf(word));
  else if (modes.querySelector(":checked").value === "inspect") inspect(word);
  else location.assign(pageOf(word));
});

function walk(step, extending) {
  const next = words[current ? words.indexOf(current) + step : 0];
  if (!next) return;
  anchor = extending ? (anchor ?? current ?? next) : null;
  point(next);
  next.scrollIntoView({ block: "nearest" });
  if (!anchor) return getSelection().removeAllRanges();
  const [first, last] = words.indexOf(anchor) <= words.indexOf(next) ? [anchor, next] : [next, anchor];
  getSelection().setBaseAndExtent(first, 0, last, 1);
}

leaf.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowLeft: 1, ArrowRight: -1 }[event.key];
  if (step) walk(step, event.shiftKey);
  else if (current && event.key === "Enter") location.assign(pageOf(current));
  else if (current && event.key === " ") inspect(current);
  else return;
  event.preventDefault();
});

document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  // Clicking into the form moves the selection there, which must not take the form away.
  if (!marking || !leaf.contains(selection.anchorNode ?? leaf) || marking.matches(":focus-within")) return;
  const chosen = selection.isCollapsed ? [] : words.filter((word) => selection.containsNode(word, true));
  marking.hidden = !chosen.length;
  if (!chosen.length) return;
  marking.elements.start.value = chosen[0].dataset.at;
  marking.elements.end.value = chosen.at(-1).dataset.end;
  const written = chosen.map((word) => word.textContent);
  if (written.length > 10) written.splice(5, written.length - 10, "…");
  marking.querySelector("[data-excerpt]").textContent = written.join(" ");
});

function closePanel() {
  panel.replaceChildren();
  leaf.focus({ preventScroll: true });
}

panel.addEventListener("click", ({ target }) => target.matches("[data-close]") && closePanel());
document.addEventListener("keydown", ({ key }) => key === "Escape" && panel.firstElementChild && closePanel());

// A correction changes which page the word opens.
panel.addEventListener("htmx:afterSwap", () => {
  const { analysed, lemma } = panel.querySelector("[data-analysed]").dataset;
  const word = wordFrom(Number(analysed));
  if (word) word.dataset.lemma = lemma;
});

modes.addEventListener("change", ({ target }) => localStorage.setItem(MODE, target.value));
if (localStorage.getItem(MODE) === "inspect") modes.querySelector("[value=inspect]").checked = true;

const arrival = location.hash === "#here" && wordFrom(Number(new URLSearchParams(location.search).get("at")));
if (arrival) {
  point(arrival);
  // The Naskh font changes the height of the page when it arrives.
  document.fonts.ready.then(() => arrival.scrollIntoView({ block: "center" }));
}
