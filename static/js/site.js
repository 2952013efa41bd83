// What every page does: fold the menu, ask before a drastic step, and never hide a failed request.
const alertBox = document.querySelector("[data-alert]");

export function showAlert(sentence) {
  alertBox.querySelector("span").textContent = sentence || alertBox.dataset.alert;
  alertBox.hidden = false;
}

// Refusals come as one plain sentence; anything else is not fit to show.
export function sentenceOf(contentType, body) {
  return contentType?.startsWith("text/plain") ? body : "";
}

alertBox.querySelector("button").addEventListener("click", () => (alertBox.hidden = true));

for (const failure of ["htmx:responseError", "htmx:sendError"]) {
  document.addEventListener(failure, ({ detail: { xhr, elt } }) => {
    if (!elt.closest("[data-polling]")) showAlert(sentenceOf(xhr.getResponseHeader("Content-Type"), xhr.responseText));
  });
}

document.querySelector("[data-menu-button]")?.addEventListener("click", ({ currentTarget }) => {
  currentTarget.ariaExpanded = String(currentTarget.ariaExpanded !== "true");
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit-on-change]")) target.form.requestSubmit();
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-select-on-focus]")) target.select();
});
