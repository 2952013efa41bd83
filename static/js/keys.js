// One-key actions: a key clicks the visible element whose data-key lists it, such as data-key="KeyA".
// Keys are named by their place on the keyboard, so they work on an Arabic layout too.
const TYPING = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]";

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches(TYPING)) return;
  const control = [...document.querySelectorAll(`[data-key~="${CSS.escape(event.code)}"]`)].find(
    (candidate) => candidate.checkVisibility() && !candidate.disabled,
  );
  if (control) {
    event.preventDefault();
    control.click();
  }
});
