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

editor?.addEventListener("submit", ({ target, submitter }) => {
  const label = submitter?.ariaLabel && `[aria-label="${CSS.escape(submitter.ariaLabel)}"]`;
  const action = `[name=action][value="${target.elements.action?.value}"]`;
  sessionStorage.setItem(PLACE, JSON.stringify({ y: scrollY, label, action }));
});

if (editor && sessionStorage.getItem(PLACE)) {
  const { y, label, action } = JSON.parse(sessionStorage.getItem(PLACE));
  sessionStorage.removeItem(PLACE);
  scrollTo(0, y);
  // The same button again, or the form's first box, ready for the next word.
  const next = editor.querySelector(label || `form:has(${action}) :is(input:not([type=hidden]), textarea)`);
  next?.focus({ preventScroll: true });
}
