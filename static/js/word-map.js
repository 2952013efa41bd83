// The map of words: draw its cells, label them as the zoom allows, and open the chosen one.
import { showAlert } from "./site.js";
import { Viewport } from "./viewport.js";

const UNIT = 100; // a cell's width in the drawing
const ONE_WORD = 52; // pixels of a cell's width from which it is labelled…
const THREE_WORDS = 105; // …and from which it shows three words
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const root = document.querySelector("[data-map]");
const svg = root.querySelector("svg");
const [tiles, marker, labels, landmarks] = [".tiles", ".chosen", ".labels", ".landmarks"].map((part) => svg.querySelector(part));
const cells = JSON.parse(document.getElementById("cells").textContent).map((cell) => ({ ...cell, x: cell.x * UNIT, y: cell.y * UNIT }));
const columns = cells.filter((cell) => cell.y === 0).length;
const margin = UNIT * Math.max(1, columns / 20); // room for the labels at the edges
const bounds = {
  left: -margin,
  top: -UNIT,
  right: Math.max(...cells.map((cell) => cell.x)) + margin,
  bottom: cells.at(-1).y + UNIT,
};
let chosen = null;
let coverage = null;

function element(name, attributes, text = "") {
  const made = document.createElementNS(svg.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.textContent = text;
  return made;
}

function tileOf(cell) {
  const tile = element("use", { href: "#tile", x: cell.x, y: cell.y, "data-cell": cell.number, "data-pos": cell.pos });
  tile.append(element("title", {}, cell.main_words.join("، ")));
  tile.classList.toggle("unused", !cell.size);
  tile.style.setProperty("--distance", cell.shade / 6);
  return tile;
}

function labelsOf(cell, count) {
  const words = cell.main_words.slice(0, count);
  const offsets = count === 1 ? [0] : [0, -24, 24];
  return words.map((word, place) =>
    element("text", { x: cell.x, y: cell.y + offsets[place], "font-size": count === 1 ? 30 : place ? 15 : 22 }, word),
  );
}

// Only the cells in view get labels: shaping a thousand Arabic words at each frame would stutter.
const written = new Map();
function relabel(view) {
  const pixels = view.scale * UNIT;
  const count = pixels < ONE_WORD ? 0 : pixels < THREE_WORDS ? 1 : 3;
  for (const cell of cells) {
    const wanted = view.holds(cell.x, cell.y, UNIT) ? count : 0;
    const present = written.get(cell) ?? { count: 0, texts: [] };
    if (present.count === wanted) continue;
    present.texts.forEach((text) => text.remove());
    written.set(cell, { count: wanted, texts: labelsOf(cell, wanted) });
    labels.append(...written.get(cell).texts);
  }
  landmarks.setAttribute("display", count ? "none" : "inline");
  landmarks.setAttribute("font-size", Math.min(21 / view.scale, (bounds.right - bounds.left) / 38));
}

function open(number, word = "") {
  chosen = cells[number];
  for (const [name, value] of Object.entries({ x: chosen.x, y: chosen.y, visibility: "visible" })) marker.setAttribute(name, value);
  const address = new URL(location);
  address.searchParams.set("cell", number);
  address.searchParams.delete("q");
  history.replaceState(null, "", address);
  htmx.ajax("GET", `${root.dataset.cellUrl}&${new URLSearchParams({ cell: number, w: word })}`, { source: "#cell", target: "#cell" });
}

function visit(number, word) {
  open(number, word);
  view.glide(chosen.x, chosen.y, Math.min(view.width, (svg.clientWidth * UNIT) / (THREE_WORDS + 10)));
}

function step([across, down]) {
  const from = chosen?.number ?? Math.floor(cells.length / columns / 2) * columns + Math.floor(columns / 2);
  const column = (from % columns) + across;
  const next = cells[from + across + down * columns];
  if (!next || column < 0 || column >= columns) return;
  open(next.number);
  if (!view.holds(next.x, next.y, -UNIT)) view.glide(next.x, next.y, view.width);
}

async function shade(by) {
  if (by === "coverage" && !coverage) {
    const response = await fetch(root.dataset.coverageUrl).catch(() => null);
    if (!response?.ok) return showAlert();
    ({ coverage } = await response.json());
    coverage.forEach((share, number) => tiles.children[number]?.style.setProperty("--coverage", share));
  }
  root.dataset.shading = by;
}

tiles.append(...cells.map(tileOf));
landmarks.append(...cells.filter((cell) => cell.is_landmark).map(({ x, y, main_words }) => element("text", { x, y }, main_words[0])));
const view = new Viewport(svg, bounds, 2.5 * UNIT, relabel);
view.show(0, 0, Infinity);

svg.addEventListener("click", ({ target }) => {
  if (target.dataset.cell && view.dragged < 6) open(Number(target.dataset.cell));
});
svg.addEventListener("dblclick", ({ target }) => target.dataset.cell && visit(Number(target.dataset.cell)));
svg.addEventListener("keydown", (event) => {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  step(ARROWS[event.key]);
});
root.addEventListener("click", ({ target }) => {
  const { zoom, openCell, word } = target.closest("button")?.dataset ?? {};
  if (zoom) view.glide(view.x, view.y, view.width / (Number(zoom) || 0.02));
  if (openCell) visit(Number(openCell), word);
});
root.addEventListener("change", ({ target }) => target.name === "shading" && shade(target.value));
document.getElementById("found").addEventListener("htmx:afterSwap", ({ target }) => target.querySelector("button")?.click());

const asked = new URLSearchParams(location.search).get("cell");
if (/^\d+$/.test(asked) && cells[asked]) visit(Number(asked));
