// Trim a quotation to the words that are selected in it.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-keep-selection]")) return;
  const box = target.form.elements.words;
  box.value = box.value.slice(box.selectionStart, box.selectionEnd).trim() || box.value;
  box.focus();
});
