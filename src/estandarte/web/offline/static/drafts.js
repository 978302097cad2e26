// Every form keeps what was typed in it until the server has answered it.

import { part, tell } from "./device.js";
import { editable, readFields, versionOf, writeFields } from "./fields.js";

const SENT = "draft of the form just sent";
const LARGEST_FILES_BYTES = 20_000_000;
const page = location.pathname;
const edited = new WeakMap(); // of each form, the names of the fields that differ from what the server drew
let saving = Promise.resolve();

// A restored order would look like a saved one.
const keepsDraft = (form) =>
  form?.querySelector("[name=_form]") && !form.querySelector("[type=password]") && !form.closest("[data-secret], [data-no-draft]");

const addressOf = (form) => new URL(form.getAttribute("action") ?? "", location).pathname;
const nameOf = (form) => `${addressOf(form)} ${editable(form)[0]?.name}`;

function keyOf(form) {
  const namesakes = [...document.forms].filter((other) => nameOf(other) === nameOf(form));
  return `${nameOf(form)} ${namesakes.indexOf(form)}`;
}

function save(form) {
  const names = [...edited.get(form)];
  const data = [...new FormData(form)].filter(([name, value]) => names.includes(name) && !(value.size > LARGEST_FILES_BYTES));
  const shownOn = new URL(document.body.dataset.address, location).pathname;
  const draft = { key: keyOf(form), page: shownOn, version: versionOf(form), names };
  saving = saving.then(async () => void tell("saveDraft", { draft: { ...draft, fields: await readFields(data) } })).catch(() => {});
}

export function dropDraft(form) {
  const key = keyOf(form);
  edited.delete(form);
  form.querySelector("[data-part=draft]")?.remove();
  return saving.then(() => tell("dropDraft", { key }));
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

  // A form that was acted on is answered by a redirect. One that was lost on the way is not answered at all.
  const sent = sessionStorage.getItem(SENT);
  sessionStorage.removeItem(SENT);
  if (sent && performance.getEntriesByType("navigation")[0]?.redirectCount) await tell("dropDraft", { key: sent });
  if (document.querySelector("main[data-unsaved]")) return; // the server has drawn the form as it was typed
  for (const draft of (await tell("drafts", { page })) ?? []) {
    const form = [...document.forms].find((each) => keepsDraft(each) && keyOf(each) === draft.key);
    if (form && !edited.has(form)) offer(form, draft);
  }
}
