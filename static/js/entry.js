// The editor's page is redrawn after each change. Unsaved text and the keyboard's place carry over.
const revision = () => document.querySelector("#entry-key [name=revision]");
const fields = () => [...document.querySelectorAll("#editor form[hx-post] :is(textarea, input:not([type]))")];
const isUnsaved = (field) => field.value !== field.defaultValue;
let left;

function nameOf(field) {
  const owner = field.closest("[hx-vals]")?.getAttribute("hx-vals");
  return [owner, field.form.getAttribute("hx-post"), field.name].join();
}

function restore(field, old) {
  field.value = old.value;
  field.closest("details")?.toggleAttribute("open", true);
  // Text that was typed over an older wording must still be refused as stale.
  if (field.defaultValue !== old.defaultValue) field.form.append(left.revision.cloneNode());
}

document.addEventListener("htmx:beforeSwap", ({ detail: { target, requestConfig, shouldSwap } }) => {
  if (target.id !== "editor" || !shouldSwap) return;
  const sent = requestConfig.elt;
  const unsaved = fields().filter((field) => isUnsaved(field) && !sent.contains(field));
  left = {
    revision: revision(),
    unsaved: new Map(unsaved.map((field) => [nameOf(field), field])),
    place: sent.closest("[data-place]")?.id,
    into: requestConfig.parameters.into,
  };
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "editor" || !left) return;
  for (const field of fields()) if (left.unsaved.has(nameOf(field))) restore(field, left.unsaved.get(nameOf(field)));
  const places = [left.place, `s-${left.into}`, "advance"].map((id) => document.getElementById(id));
  if (document.activeElement === document.body) places.find(Boolean)?.focus({ preventScroll: !left.into });
});

// Trim a quotation to the words that are selected in it.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-keep-selection]")) return;
  const box = target.form.elements.words;
  const { value, selectionStart: start, selectionEnd: end } = box;
  // A selection that ends inside a word takes the whole word.
  if (start < end) box.value = value.slice(value.lastIndexOf(" ", start) + 1, `${value} `.indexOf(" ", end - 1)).trim();
  box.focus();
});

window.addEventListener("beforeunload", (event) => fields().some(isUnsaved) && event.preventDefault());
