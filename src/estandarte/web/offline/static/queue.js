// A form marked `data-queue-offline` is stored before it is sent, and shown here until the server has saved it.

import { ask, part, showAtTop, tell } from "./device.js";
import { dropDraft } from "./drafts.js";
import { editable, readFields, toFile, typedText, versionOf, writeFields } from "./fields.js";

const RETRY_MS = 30_000;
const SETTLING_MS = 3000; // a phone may say that it is online a moment before anything gets through
const PATIENCE_MS = 2500; // before a form on its way is shown as waiting
const cards = new Map(); // by the id of the entry
const inHand = new Map(); // of each entry whose author is waiting for the answer, its form and button
const unqueued = new WeakSet(); // forms that go the ordinary way, so that the server can draw what is wrong with them

const queuingForms = () => [...document.querySelectorAll("form[data-queue-offline]")];
const actionOf = (form) => new URL(form.getAttribute("action") ?? "", location).href;
const isHere = (entry) => entry.page === new URL(document.body.dataset.address, location).pathname;

// The page may have moved on to another step, whose form has some of the same fields.
const formFor = (entry) =>
  isHere(entry) && (queuingForms().find((form) => actionOf(form) === entry.action) ?? queuingForms().find(versionOf));

function fileLink(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(toFile(file)), download: file.name });
  link.append(file.type.startsWith("image/") ? Object.assign(new Image(), { src: link.href, alt: file.name, width: 72 }) : file.name);
  return link;
}

async function takeOut(entry, form) {
  await ask("dequeue", { id: entry.id });
  cards.get(entry.id).remove();
  cards.delete(entry.id);
  if (form) form.hidden = false;
}

function putBack(entry, form) {
  const names = editable(form).map(({ name }) => name);
  const isSameForm = actionOf(form) === entry.action;
  writeFields(form, entry.fields, new Set(names.filter((name) => isSameForm || entry.fields.some((field) => field.name === name))));
  if (entry.state === "refused" && isSameForm) unqueued.add(form);
  takeOut(entry, form).then(() => form.scrollIntoView());
}

function show(entry) {
  const [card, form] = [part("queued", entry.state), formFor(entry)];
  const [text, files, restore, link, discard] = ["textarea", "[data-files]", "[data-restore]", "[data-page]", "[data-discard]"].map((each) => card.querySelector(each));
  card.querySelector("[data-label]").textContent = entry.label;
  card.querySelector("[data-reason]")?.append(entry.reason ?? "");
  card.querySelector("[data-location]")?.setAttribute("href", entry.location);
  files.append(...entry.fields.filter(({ file }) => file).map(({ file }) => fileLink(file)));
  Object.assign(text, { value: entry.text, hidden: !entry.text });
  Object.assign(link, { href: entry.page, hidden: isHere(entry) });
  Object.assign(restore, { hidden: !form, onclick: () => putBack(entry, form) });
  discard.onclick = () => confirm(discard.dataset.discard) && takeOut(entry, form);
  files.hidden = !files.children.length;
  const isBrief = entry.state === "saved" || (entry.state !== "refused" && !isHere(entry));
  if (isBrief) for (const each of [text, files, card.querySelector("[data-buttons]")]) each.remove();
  // A second sending over the same version could only be refused.
  if (form && versionOf(form)) form.hidden = entry.state !== "refused";
  if (cards.has(entry.id)) cards.get(entry.id).replaceWith(card);
  else showAtTop(card);
  cards.set(entry.id, card);
  return card;
}

function sendAsUsual(form, submitter) {
  form.removeAttribute("aria-busy");
  unqueued.add(form);
  form.requestSubmit(submitter);
}

function goTo(address) {
  const isThisPage = new URL(address, location).href.split("#")[0] === location.href.split("#")[0];
  if (isThisPage) scrollTo(0, 0);
  location.assign(isThisPage ? address.split("#")[0] : address); // a change of fragment alone would load nothing
}

async function hear(entry) {
  const waited = inHand.get(entry.id);
  if (!waited && !cards.has(entry.id)) return; // another tab's, and perhaps another account's
  inHand.delete(entry.id);
  if (waited && entry.state === "signed_out") return leaveWaiting(entry, waited.form);
  if (waited && entry.state === "refused") {
    // Nothing was saved, and its author is here: the server draws the form again, with what is wrong.
    await ask("dequeue", { id: entry.id });
    return sendAsUsual(waited.form, waited.submitter);
  }
  if (waited) await dropDraft(waited.form);
  else show(entry);
  const mayLeave = document.dispatchEvent(new CustomEvent(`offline:${entry.state}`, { detail: entry, cancelable: true }));
  // Either answer outdates the form's page. A refused entry is shown again there, above what the page says now.
  const next = { saved: entry.location, refused: entry.page }[entry.state];
  if (mayLeave && next && (waited || (isHere(entry) && !isWaiting() && !isTyping()))) goTo(next);
}

const isWaiting = () => document.querySelector("[data-when=waiting], [data-when=signed_out]");
const isTyping = () => document.activeElement.matches("input, textarea:not([readonly])");

async function enqueue(form, submitter) {
  const entry = {
    id: `${Date.now()}-${crypto.randomUUID()}`, // sorts by age
    state: "waiting",
    label: form.dataset.queueOffline,
    page: new URL(document.body.dataset.address, location).pathname,
    action: submitter?.hasAttribute("formaction") ? submitter.formAction : actionOf(form),
    text: typedText(form),
  };
  try {
    entry.fields = await readFields(new FormData(form, submitter));
    inHand.set(entry.id, { form, submitter });
    await ask("enqueue", { entry });
  } catch {
    // The queue or the disk is full.
    if (navigator.onLine) return sendAsUsual(form, submitter);
    form.removeAttribute("aria-busy");
    return showTrouble(0);
  }
  const isSent = await Promise.race([tell("send"), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  if (!isSent && inHand.delete(entry.id)) leaveWaiting(entry, form);
}

function leaveWaiting(entry, form) {
  dropDraft(form);
  form.removeAttribute("aria-busy");
  form.reset();
  const card = show(entry);
  if (document.dispatchEvent(new CustomEvent("offline:waiting", { detail: entry, cancelable: true }))) card.scrollIntoView({ block: "center" });
}

export async function queueForms() {
  // On the window, so after forms.js has asked its question and refused a second tap.
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || !event.target.matches("[data-queue-offline]")) return;
    if (unqueued.delete(event.target) && navigator.onLine) return;
    event.preventDefault();
    enqueue(event.target, event.submitter);
  });
  navigator.serviceWorker.addEventListener("message", ({ data }) => hear(data));
  navigator.serviceWorker.startMessages();
  const send = () => !document.hidden && isWaiting() && tell("send");
  addEventListener("online", () => [0, SETTLING_MS].forEach((wait) => setTimeout(send, wait)));
  document.addEventListener("visibilitychange", send);
  setInterval(send, RETRY_MS);
  ((await tell("queued")) ?? []).forEach(show);
  send();
}
