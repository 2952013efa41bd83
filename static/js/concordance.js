// Keep a search's address short, and move between its lines with the arrow keys.
const form = document.querySelector("[data-search]");

form?.addEventListener("formdata", ({ formData }) => {
  for (const [name, value] of [...formData]) {
    if (value === "" || form.elements[name].selectedIndex === 0) formData.delete(name);
  }
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !event.target.matches("[data-line], #id_q")) return;
  const stops = [form.elements.q, ...document.querySelectorAll("[data-line]")];
  event.preventDefault();
  stops[stops.indexOf(event.target) + step]?.focus();
});
