// The box on an audit card where one types a correction.
const box = () => document.querySelector('#audit input[name="typed"]');

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-type], [data-mark]");
  if (!button) return;
  if (button.dataset.mark) box().setRangeText(button.dataset.mark, box().selectionStart, box().selectionEnd, "end");
  else box().setSelectionRange(box().value.length, box().value.length);
  box().focus();
});

// Safari gives a clicked button no focus, which would hide the marks before the click lands.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-mark]")) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.target !== box()) return;
  if (event.key === "Escape") box().blur();
  if (event.key === "Enter") {
    event.preventDefault(); // it would press the form's first button, which is a suggestion
    document.querySelector("[data-typed]").click();
  }
});
