// Trim a quotation to the words that are selected in it.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-keep-selection]")) return;
  const box = target.form.elements.words;
  const { value, selectionStart: start, selectionEnd: end } = box;
  // A selection that ends inside a word takes the whole word.
  if (start < end) box.value = value.slice(value.lastIndexOf(" ", start) + 1, `${value} `.indexOf(" ", end - 1)).trim();
  box.focus();
});
