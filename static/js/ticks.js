// Rows that are ticked and then decided together. The buttons wait for a tick, and Shift ticks a range.
const form = document.getElementById("bulk");
const boxes = [...document.querySelectorAll("[type=checkbox][form=bulk]:enabled")];
const all = form?.querySelector("[data-tick-every]");
let last = null;

function update() {
  const ticked = boxes.filter((box) => box.checked).length;
  for (const button of form.querySelectorAll("button")) button.disabled = !ticked;
  form.querySelector("[data-ticked]").textContent = ticked;
  all.checked = ticked > 0 && boxes.every((box) => box.checked || box.disabled);
}

document.addEventListener("click", ({ target, shiftKey }) => {
  if (target === all) {
    for (const box of boxes) box.checked = all.checked && !box.disabled;
  } else if (boxes.includes(target)) {
    const ends = [boxes.indexOf(shiftKey && last ? last : target), boxes.indexOf(target)];
    for (const box of boxes.slice(Math.min(...ends), Math.max(...ends) + 1)) box.checked = target.checked && !box.disabled;
    last = target;
  } else if (target.matches("[type=radio][form=bulk]")) {
    target.closest("tr").querySelector("[type=checkbox]").checked = true; // choosing a fix is asking for it
  } else return;
  update();
});

// A row decided on its own must not be sent again with the others.
document.addEventListener("htmx:afterSettle", () => {
  for (const box of boxes) {
    box.disabled = Boolean(box.closest("tr").querySelector(".verdict .badge"));
    box.checked &&= !box.disabled;
  }
  if (form) update();
});

if (form) addEventListener("pageshow", update);
