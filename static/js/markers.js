// The page of markers: ticks follow the cut, except those that a person has set against it.
const form = document.querySelector("[data-markers]");
const number = new Intl.NumberFormat("en");

function wordsOf(field) {
  return new Set(field.value.split(" ").filter(Boolean));
}

function start() {
  const { cut, automatic, added, removed } = form.elements;
  const boxes = [...form.querySelectorAll("[data-rank]")];
  const [forced, banned] = [wordsOf(added), wordsOf(removed)];
  const aboveCut = (box) => Number(box.dataset.rank) <= cut.valueAsNumber;
  const figure = (name, text) => (form.querySelector(`[data-figure="${name}"]`).textContent = text);

  function draw() {
    for (const box of boxes) {
      box.checked = forced.has(box.value) || (aboveCut(box) && !banned.has(box.value));
      box.parentElement.classList.toggle("corrected", box.checked !== aboveCut(box));
    }
    [added.value, removed.value] = [[...forced].join(" "), [...banned].join(" ")];
    const markers = boxes.filter((box) => box.checked);
    const uses = markers.reduce((sum, box) => sum + Number(box.dataset.uses), 0);
    figure("count", number.format(markers.length));
    figure("threshold", number.format(boxes.findLast(aboveCut).dataset.uses));
    figure("share", `${Math.round((100 * uses) / form.dataset.length)}%`);
  }

  form.addEventListener("input", ({ target }) => {
    if (target === cut) automatic.checked = false;
    if (automatic.checked) cut.value = form.dataset.automaticCut;
    if (target.dataset.rank) {
      forced.delete(target.value);
      banned.delete(target.value);
      if (target.checked !== aboveCut(target)) (target.checked ? forced : banned).add(target.value);
    }
    draw();
  });
  draw();
}

if (form) start();
