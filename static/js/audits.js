// The box on an audit card where one types a correction.
import { focusAtEnd, typeMarksInto } from "./marks.js";

const box = () => document.querySelector('#audit input[name="typed"]');

typeMarksInto(box);

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-type]")) focusAtEnd(box());
});

document.addEventListener("keydown", (event) => {
  if (event.target !== box()) return;
  if (event.key === "Escape") box().blur();
  if (event.key === "Enter") {
    event.preventDefault(); // it would press the form's first button, which is a suggestion
    document.querySelector("[data-typed]").click();
  }
});
