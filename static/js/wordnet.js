// The wordnet's pages: fold the tree, take up a suggestion, and keep one's place across a saved edit.
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-twist]")) target.ariaExpanded = String(target.ariaExpanded !== "true");
  if (target.matches("[data-offer]")) {
    const { text, source } = document.getElementById(target.dataset.offer).elements;
    text.value = target.dataset.text;
    source.value = target.dataset.source;
    text.focus();
  }
});

// Enter in a search box moves to its results; it must not send the form with nothing chosen.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[data-picker]")) {
    event.preventDefault();
    event.target.parentElement.querySelector("[type=radio]")?.focus();
  }
});

const editor = document.querySelector("[data-keep-place]");
const PLACE = `place:${location.pathname}`;

editor?.addEventListener("submit", ({ submitter }) => {
  sessionStorage.setItem(PLACE, JSON.stringify({ y: scrollY, label: submitter?.ariaLabel }));
});

if (editor && sessionStorage.getItem(PLACE)) {
  const { y, label } = JSON.parse(sessionStorage.getItem(PLACE));
  sessionStorage.removeItem(PLACE);
  scrollTo(0, y);
  if (label) editor.querySelector(`[aria-label="${CSS.escape(label)}"]`)?.focus({ preventScroll: true });
}
