// What every page does: fold the menu, ask before a drastic step, and never hide a failed request.
const alertBox = document.querySelector("[data-alert]");

export function showAlert(sentence) {
  alertBox.querySelector("span").textContent = sentence || alertBox.dataset.alert;
  alertBox.hidden = false;
}

// Refusals come as one plain sentence; anything else is not fit to show.
function sentenceOf(contentType, body) {
  return contentType?.startsWith("text/plain") ? body : "";
}

// Send a form as htmx would. A failure throws an error whose message can be shown.
export async function post(url, fields) {
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" };
  const options = { method: "POST", headers, body: new URLSearchParams(fields), signal: AbortSignal.timeout(30_000) };
  const response = await fetch(url, options).catch(() => null);
  if (response?.ok && !response.headers.has("HX-Redirect")) return response;
  const sentence = response?.ok
    ? alertBox.dataset.signedOut
    : sentenceOf(response?.headers.get("Content-Type"), await response?.text());
  throw Object.assign(new Error(sentence || alertBox.dataset.alert), { status: response?.status });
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

document.addEventListener("htmx:afterRequest", ({ detail: { elt, successful, requestConfig } }) => {
  if (successful && elt.matches("[data-reset-when-sent]")) elt.reset();
  if (successful && requestConfig.verb !== "get") alertBox.hidden = true;
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-select-on-focus]")) target.select();
});

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  const field = document.getElementById(target.dataset.copy);
  field.select(); // over plain HTTP there is no clipboard, and the person copies the selection
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(field.value);
  target.textContent = target.dataset.copied;
});

// On a narrow screen the current tab may lie past the edge of its row.
for (const tab of document.querySelectorAll(".tabs [aria-current]")) {
  const [own, row] = [tab, tab.parentElement].map((element) => element.getBoundingClientRect());
  tab.parentElement.scrollLeft += Math.min(own.left - row.left, 0) + Math.max(own.right - row.right, 0);
}
