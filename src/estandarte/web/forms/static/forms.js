// What every form does in the browser. Each also works without it: the server has the last word on all of this.

// A second tap on a form that is already on its way does nothing. Buttons stay enabled, so that their values are sent.
const RESEND_AFTER_MS = 8000; // a download never leaves the page, and a phone can lose its signal
const release = (form) => form.removeAttribute("aria-busy");

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method")?.toLowerCase() !== "post") return;
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (form.hasAttribute("aria-busy") || (question && !confirm(question))) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  setTimeout(release, RESEND_AFTER_MS, form);
});
addEventListener("pageshow", () => document.querySelectorAll("form[aria-busy]").forEach(release));

function reveal(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

// A draft, or a form put back from the queue, may fill a field in a folded section.
document.addEventListener("input", ({ target }) => target.matches("textarea, [type=file], [type=radio]") && target.value && reveal(target));

function showFirstError() {
  const errors = [...document.querySelectorAll("[data-form-error], form .errorlist, [aria-invalid=true]")];
  errors.forEach(reveal);
  errors[0]?.scrollIntoView({ block: "center" });
  document.querySelector("[data-form-error], [aria-invalid=true]")?.focus({ preventScroll: true });
}

// A change of language draws the page again, so what was typed crosses over in this tab's storage.
const CARRIED = "typed before the language changed";
const FRESH_FIELDS = ["csrfmiddlewaretoken", "_form"];
const edited = new Set();
const isCarried = (field) => field.name && !FRESH_FIELDS.includes(field.name) && !/^(password|file|submit)$/.test(field.type);
const nameOf = (form) => `${form.getAttribute("action")} ${[...form.elements].filter(isCarried).map((field) => field.name)}`;
const namesakesOf = (name) => [...document.forms].filter((form) => nameOf(form) === name);

function carry(form) {
  const values = [...form.elements].filter(isCarried).map(({ value, checked }) => ({ value, checked }));
  const texts = [...form.querySelectorAll("textarea, input[type=text]")].map((field) => field.value).filter(Boolean);
  return { name: nameOf(form), index: namesakesOf(nameOf(form)).indexOf(form), values, texts };
}

function putBack({ name, index, values, texts }) {
  const form = namesakesOf(name)[index];
  if (!form) return texts.length && showOrphanedText(texts.join("\n\n"));
  [...form.elements].filter(isCarried).forEach((field, place) => {
    const { value, checked } = values[place];
    if (field.value === value && field.checked === checked) return;
    Object.assign(field, { value, checked });
    field.dispatchEvent(new Event("input", { bubbles: true }));
    if (field.type !== "hidden") reveal(field);
  });
}

function showOrphanedText(text) {
  const box = document.getElementById("orphaned-text").content.cloneNode(true);
  box.querySelector("textarea").value = text;
  document.getElementById("messages").append(box);
}

// Unsaved work that only this page holds: rows that the server has added, a painted map, or chosen files.
const cannotBeCarried = () =>
  document.querySelector("[data-unsaved]") || [...document.querySelectorAll("[type=file]")].some((field) => field.files.length);

async function changeLanguageLater({ target: form, submitter }) {
  await fetch(form.action, { method: "POST", body: new FormData(form, submitter), redirect: "manual" });
  document.getElementById("language-later").hidden = false;
}

document.addEventListener("input", ({ target }) => target.form && edited.add(target.form));
document.getElementById("language")?.addEventListener("submit", (event) => {
  if (cannotBeCarried()) {
    event.preventDefault();
    return changeLanguageLater(event);
  }
  const typed = [...edited].filter((form) => form.isConnected).map(carry);
  if (typed.length) sessionStorage.setItem(CARRIED, JSON.stringify(typed));
});

// After the pages' own scripts, which listen for the changes.
addEventListener("DOMContentLoaded", () => {
  JSON.parse(sessionStorage.getItem(CARRIED) ?? "[]").forEach(putBack);
  sessionStorage.removeItem(CARRIED);
  showFirstError();
});
document.addEventListener("htmx:afterSettle", ({ target }) => target.querySelector("[data-form-error]") && showFirstError());
