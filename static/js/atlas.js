// The map of a word's places: one sense at a time, up to the year on the slider.
const SVG = "http://www.w3.org/2000/svg";
const PLAY_SECONDS = 7;

function shape(name, attributes, ...children) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) if (value !== "") element.setAttribute(key, value);
  element.append(...children);
  return element;
}

function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

// Older places keep their names where two would collide.
function thinLabels(labels) {
  const boxes = labels.map((label) => label.getBoundingClientRect());
  const kept = [];
  boxes.forEach((box, index) => (kept.some((other) => overlap(box, other)) ? labels[index].remove() : kept.push(box)));
}

function setUp(atlas) {
  const layers = JSON.parse(atlas.querySelector("script").textContent);
  const [map, group, slider, output] = ["svg", "[data-places]", "[type=range]", "output"].map((s) => atlas.querySelector(s));
  let playing;

  function marker({ key, name, x, y, date, count, first, confirmed }, sense, most) {
    const radius = 5 + 15 * Math.sqrt(count / most);
    const href = atlas.dataset.uses && `${atlas.dataset.uses}&${new URLSearchParams({ sense, region: key })}`;
    return shape(
      href ? "a" : "g",
      { class: confirmed ? "place confirmed" : "place", href },
      shape("title", {}, `${name} · ${date} · ${count}`),
      shape("circle", { cx: x, cy: y, r: radius }),
      first ? shape("circle", { class: "ring", cx: x, cy: y, r: radius + 4 }) : "",
      shape("text", { x, y: y - radius - 7 }, name),
    );
  }

  function draw() {
    const chosen = atlas.querySelector(":checked");
    const [places, year] = [layers[chosen.value], Number(slider.value)];
    const most = Math.max(...places.map((place) => place.count));
    group.setAttribute("class", chosen.dataset.colour);
    group.style.setProperty("--lettering", `${(12 * map.viewBox.baseVal.width) / map.clientWidth}px`);
    group.replaceChildren(...places.filter((place) => place.year <= year).map((place) => marker(place, chosen.value, most)));
    thinLabels([...group.querySelectorAll("text")]);
    output.value = output.dataset.wording.replace("{ah}", year).replace("{ce}", Math.floor(621.57 + year * 0.970224));
  }

  function play(start, now) {
    slider.value = (slider.max * (now - start)) / (PLAY_SECONDS * 1000);
    draw();
    if (slider.value !== slider.max) playing = requestAnimationFrame((next) => play(start, next));
  }

  atlas.querySelector("[data-play]").addEventListener("click", () => {
    cancelAnimationFrame(playing);
    play(performance.now(), performance.now());
  });
  slider.addEventListener("input", () => cancelAnimationFrame(playing));
  atlas.addEventListener("input", draw);
  new ResizeObserver(draw).observe(atlas);
}

document.querySelectorAll("[data-atlas]").forEach(setUp);
