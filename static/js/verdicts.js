// Judge uses from the keyboard. Keys are named by their place, so they work on an Arabic layout too.
const uses = [...document.querySelectorAll("[data-use]")];
const STEPS = { KeyJ: 1, KeyK: -1 };
let current = 0;

function goTo(index, scroll = true) {
  current = Math.min(Math.max(index, 0), uses.length - 1);
  uses.forEach((use, place) => (use.ariaCurrent = place === current ? "true" : null));
  uses[current].focus({ preventScroll: true });
  if (scroll) uses[current].scrollIntoView({ block: "nearest" });
}

// A question that the last key raised stands after the usual buttons, and is answered first.
function buttonFor(code) {
  const digit = code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1];
  return [...uses[current].querySelectorAll(digit ? `[data-number="${digit}"]` : `[data-act~="${CSS.escape(code)}"]`)].pop();
}

function isJudged(use) {
  return use.querySelector("[data-verdict]").dataset.verdict !== "";
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, textarea, select")) return;
  if (event.code === "Enter" && event.target.matches("a, button, summary")) return;
  if (event.code in STEPS) return goTo(current + STEPS[event.code]);
  if (event.code === "KeyU" && !isJudged(uses[current])) goTo(current - 1);
  const button = event.repeat ? null : buttonFor(event.code);
  if (!button) return;
  event.preventDefault();
  button.click();
  // A quotation may still need its sense, so the cursor waits for the answer.
  if (!["KeyU", "KeyQ"].includes(event.code)) goTo(current + 1);
}

// Verdicts are sent one at a time, so leaving now would drop those that still wait their turn.
function holdWhileSending(event) {
  const link = event.target.closest("a[href]");
  if (!link || !document.querySelector("[data-use] .htmx-request")) return;
  event.preventDefault();
  document.addEventListener("htmx:afterSettle", () => link.click(), { once: true });
}

if (uses.length) {
  document.addEventListener("click", holdWhileSending);
  goTo(0, false);
  document.addEventListener("keydown", onKey);
  document.addEventListener("htmx:afterSettle", ({ target }) => {
    if (!target.closest("[data-use]")) return;
    if (uses.every(isJudged)) document.querySelector("[data-next-batch]")?.click();
    else if (uses[current].contains(target) && target.querySelector("a.good")) goTo(current + 1);
  });
}
