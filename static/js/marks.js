// The buttons that type a vowel mark into a box.
export function typeMarksInto(box) {
  document.addEventListener("click", ({ target }) => {
    const mark = target.closest("[data-mark]")?.dataset.mark;
    if (!mark || !box()) return;
    box().setRangeText(mark, box().selectionStart, box().selectionEnd, "end");
    box().focus();
  });
  // The box keeps the focus, so a phone's keyboard stays up and the buttons stay in sight.
  document.addEventListener("mousedown", (event) => {
    if (event.target.closest("[data-mark]")) event.preventDefault();
  });
}

export function focusAtEnd(box) {
  box?.focus();
  box?.setSelectionRange(box.value.length, box.value.length);
}
