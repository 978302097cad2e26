// Every form keeps what was typed in it until the server has answered it.

import { part, showAtTop, tell } from "./device.js";
import { editable, readFields, typedText, versionOf, writeFields } from "./fields.js";

const SENT = "draft of the form just sent";
const LARGEST_FILE_BYTES = 20_000_000;
const CHANGING = ["csrfmiddlewaretoken", "_form", "version"];
const page = document.body.dataset.address;
const keys = new WeakMap(); // as first worked out: a page's script may change the form
const offered = new WeakSet();
const unsaved = new WeakSet();
const edited = new WeakMap(); // of each form, the names of the fields that differ from what the server drew
let saving = Promise.resolve();

// A password that is being shown is a text field.
const keepsDraft = (form) =>
  form?.matches("[data-draft], :has([name=_form])") && !form.querySelector(".password, [type=password]") && !form.closest("[data-no-draft]");

// Rows that share an address differ in their hidden fields.
function nameOf(form) {
  const hidden = [...form.querySelectorAll("[type=hidden]")].filter(({ name }) => !CHANGING.includes(name));
  const parts = [form.getAttribute("action"), editable(form)[0]?.name, ...hidden.map(({ value }) => value.slice(0, 40))];
  return [page, ...parts].join(" ");
}

function keyOf(form) {
  const namesakes = [...document.forms].filter((other) => nameOf(other) === nameOf(form));
  if (!keys.has(form)) keys.set(form, `${nameOf(form)} ${namesakes.indexOf(form)}`);
  return keys.get(form);
}

function save(form) {
  if (unsaved.has(form)) return; // photos take a while to read, and the save that waits will see this change too
  unsaved.add(form);
  const write = async () => {
    unsaved.delete(form);
    const names = [...(edited.get(form) ?? [])];
    const data = [...new FormData(form)].filter(([name, value]) => names.includes(name) && !(value.size > LARGEST_FILE_BYTES));
    const draft = { key: keyOf(form), page, version: versionOf(form), names, text: typedText(form, names), isOrder: form.dataset.draft === "order" };
    if (names.length) tell("saveDraft", { draft: { ...draft, fields: await readFields(data) } });
  };
  saving = saving.then(write).catch(() => {});
}

export function dropDraft(form) {
  const key = keyOf(form);
  edited.delete(form);
  form.querySelector("[data-part=draft]")?.remove();
  return (saving = saving.then(() => tell("dropDraft", { key })));
}

function offer(form, draft) {
  // Typed over something that has changed since, it comes back only when asked.
  const isCurrent = draft.version === versionOf(form);
  const notice = part("draft", isCurrent ? "restored" : "outdated");
  const restore = () => writeFields(form, draft.fields, draft.names);
  if (isCurrent) restore();
  notice.querySelector("[data-restore]")?.addEventListener("click", () => (restore(), notice.remove()));
  notice.querySelector("[data-discard]").addEventListener("click", () => (form.reset(), dropDraft(form)));
  form.prepend(notice);
  reveal(form);
}

function showWithoutForm({ key, text }) {
  const card = part("orphan");
  card.querySelector("textarea").value = text;
  card.querySelector("button").onclick = () => (card.remove(), tell("dropDraft", { key }));
  showAtTop(card);
}

// A form that was taken is answered by a redirect, or by its next step. One that was lost on the way is not answered.
async function dropDraftJustSent(isAnswerPage) {
  const key = sessionStorage.getItem(SENT);
  sessionStorage.removeItem(SENT);
  const hasErrors = document.querySelector("[data-form-error], .errorlist");
  const wasTaken = performance.getEntriesByType("navigation")[0]?.redirectCount || (isAnswerPage && !hasErrors);
  if (key && wasTaken) await tell("dropDraft", { key });
}

// By key, those that have appeared since the last call.
function newForms() {
  const forms = [...document.forms].filter((form) => !offered.has(form) && keepsDraft(form) && editable(form).length);
  forms.forEach((form) => offered.add(form));
  return new Map(forms.map((form) => [keyOf(form), form]));
}

async function offerDrafts(isWholePage) {
  const forms = newForms();
  for (const draft of ((isWholePage || forms.size) && (await tell("drafts", { page }))) || []) {
    const form = forms.get(draft.key);
    const isCurrent = form && draft.version === versionOf(form);
    const isWorthAsking = draft.text || draft.fields.some(({ file }) => file);
    if (form ? edited.has(form) : !isWholePage) continue;
    if (draft.isOrder && !isCurrent) tell("dropDraft", { key: draft.key }); // its round is over, or another is saved
    else if (!form) draft.text && showWithoutForm(draft);
    else if (isCurrent || isWorthAsking) offer(form, draft);
  }
}

export async function keepDrafts() {
  document.addEventListener("input", ({ target: { form, name } }) => {
    if (!keepsDraft(form) || !editable(form).some((field) => field.name === name)) return;
    edited.set(form, (edited.get(form) ?? new Set()).add(name));
    save(form);
  });
  addEventListener("submit", ({ target: form, defaultPrevented }) => {
    if (!defaultPrevented && keepsDraft(form)) sessionStorage.setItem(SENT, keyOf(form));
  });
  document.addEventListener("htmx:beforeSwap", ({ detail: { requestConfig, isError } }) => {
    const form = requestConfig.elt.closest("form");
    if (!isError && requestConfig.verb === "post" && keepsDraft(form)) dropDraft(form);
  });
  document.addEventListener("htmx:afterSettle", () => saving.then(() => offerDrafts(false)));

  const isAnswerPage = document.querySelector("main[data-unsaved]"); // which has its form as it was typed
  await dropDraftJustSent(isAnswerPage);
  if (isAnswerPage) newForms();
  else await offerDrafts(true);
}
