// The deck of cards. The next card shows at once, and saves follow in order; one that fails brings its card back.
import { focusAtEnd, typeMarksInto } from "./marks.js";
import { post, showAlert } from "./site.js";

const root = document.querySelector("[data-review]");
const part = (name) => root.querySelector(`[data-${name}]`);
const [deck, note, undoButton] = [part("deck"), part("note"), part('action="undo"')];
const current = () => deck.firstElementChild;
const wordOf = (card) => card.querySelector("input");

const REFILL_AT = 4;
const done = []; // what can be undone, latest last
let saves = Promise.resolve();
let unsaved = 0;
let dealing = false;

function inTurn(save) {
  unsaved += 1;
  saves = saves.then(save).finally(() => (unsaved -= 1));
}

async function refill() {
  if (dealing || deck.childElementCount > REFILL_AT) return;
  dealing = true;
  try {
    const hand = document.createElement("template");
    hand.innerHTML = await (await post(root.dataset.more, {})).text();
    const held = new Set([...deck.children, ...done.map((step) => step.card)].map((card) => card.dataset.card));
    deck.append(...[...hand.content.children].filter((card) => !held.has(card.dataset.card)));
  } catch (error) {
    showAlert(error.message);
  }
  dealing = false;
  draw();
}

function draw() {
  part("empty").hidden = Boolean(current()) || dealing;
  part("bar").hidden = !current() && !done.length;
  undoButton.disabled = !done.length;
  // Quotations are fetched for this card and the next only.
  for (const card of [...deck.children].slice(0, 2)) {
    htmx.process(card);
    htmx.trigger(card.lastElementChild, "near");
  }
}

function report(card, outcome) {
  const link = Object.assign(document.createElement("a"), { href: card.dataset.url, target: "_blank", className: "ar" });
  link.textContent = wordOf(card).value;
  const badge = Object.assign(document.createElement("span"), { className: `badge ${outcome}` });
  badge.textContent = root.dataset[outcome];
  part("trail").replaceChildren(link, " ", badge);
}

// Take the top card off, and save what was done with it. `save` resolves to the function that undoes it.
function play(outcome, save) {
  const card = current();
  if (!card) return;
  const step = { card };
  closeEditors();
  card.remove();
  done.push(step);
  report(card, outcome);
  inTurn(async () => {
    try {
      step.undo = await save(card);
    } catch (error) {
      if (done.includes(step)) done.splice(done.indexOf(step), 1);
      report(card, "failed");
      // After a conflict, someone else's decision stands and there is nothing to try again.
      if (error.status !== 409) deck.prepend(card);
      showAlert(error.status === 409 ? error.message : `${root.dataset.unsaved} ${error.message}`);
      draw();
    }
  });
  refill();
  draw();
  scrollTo({ top: 0 });
}

function decide(ruling) {
  play(ruling.verdict, async (card) => {
    const sent = { pair: card.dataset.card, spelling: wordOf(card).value, ...ruling };
    const { change, state } = await (await post(root.dataset.decide, sent)).json();
    if (state !== "counted") report(card, state);
    return change && (() => post(root.dataset.undo.replace("/0/", `/${change}/`), {}));
  });
}

const actions = {
  skip() {
    play("skipped", async (card) => {
      await post(root.dataset.skip, { pair: card.dataset.card });
      return () => post(root.dataset.skip, { pair: card.dataset.card, undo: 1 });
    });
  },
  undo() {
    const step = done.pop();
    deck.prepend(step.card);
    part("trail").replaceChildren();
    draw();
    inTurn(async () => {
      try {
        await step.undo?.();
      } catch (error) {
        step.card.remove();
        done.push(step);
        showAlert(error.message);
        draw();
      }
    });
  },
  edit() {
    focusAtEnd(current() && wordOf(current()));
  },
  note() {
    note.hidden = !note.hidden;
    note.elements.text.focus();
  },
};

function closeEditors() {
  note.reset();
  note.hidden = part("marks").hidden = true;
  document.activeElement.blur();
}

root.addEventListener("click", ({ target }) => {
  const { verdict, reason = "", action } = target.closest("button")?.dataset ?? {};
  if (verdict) decide({ verdict, reason });
  if (action) actions[action]();
});

typeMarksInto(() => current() && wordOf(current()));

deck.addEventListener("focusin", ({ target }) => {
  if (target.matches("input")) part("marks").hidden = false;
});

root.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input.headword")) decide({ verdict: "accepted" });
  if (event.key === "Escape" && current()) {
    if (event.target.matches("input.headword")) event.target.value = event.target.defaultValue;
    closeEditors();
  }
});

note.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [card, text, leaning] = [current(), note.elements.text.value.trim(), event.submitter?.value];
  try {
    if (card && text) {
      const remark = await post(root.dataset.comment, { pair: card.dataset.card, text });
      card.querySelector("[data-remarks]").insertAdjacentHTML("beforeend", await remark.text());
    }
  } catch (error) {
    return showAlert(error.message);
  }
  if (leaning && card === current()) decide({ verdict: leaning, wants_second_opinion: 1 });
  else closeEditors();
});

// While the first proposals are being computed, the empty panel polls; it comes back hidden when they are there.
root.addEventListener("htmx:afterSettle", () => {
  if (!current() && !done.length && part("empty").hidden) location.reload();
});

draw();

addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});
