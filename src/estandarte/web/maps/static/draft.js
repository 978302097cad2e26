// A form whose map follows it. The form's fields are the draft; the server draws them, and saves nothing.

import { mapOf } from "../league/map.js";

const PAUSE_MS = 200;

export const form = document.getElementById("draft");
export const element = document.getElementById("draft-map");

let edits = 0;
let timer = null;

/** Call after changing a field. */
export function edited() {
  edits += 1;
  form.toggleAttribute("data-unsaved", true);
  clearTimeout(timer);
  timer = setTimeout(redraw, PAUSE_MS);
}

async function redraw() {
  const [asked, body] = [edits, new FormData(form)];
  body.set("action", "redraw");
  body.delete("_form"); // a drawing is not a form to keep for after a sign-in
  const page = document.createElement("template");
  let status = 0;
  try {
    // `form.action` would be the buttons of that name.
    const answer = await fetch(form.getAttribute("action") ?? location.pathname, { method: "POST", body });
    page.innerHTML = answer.ok ? await answer.text() : "";
    status = answer.status;
  } catch {
    // Shown below. The draft is still in the form.
  }
  if (asked !== edits) return;
  const verdict = page.content.getElementById("verdict");
  showTrouble(status === 200 && !verdict ? 403 : status); // the page for signing in has no verdict
  if (verdict) document.getElementById("verdict").replaceChildren(...verdict.childNodes);
  const sheet = page.content.querySelector(".map-sheet");
  if (sheet) show(sheet);
}

function show(sheet) {
  if (mapOf(element).redraw(sheet)) return;
  element.replaceChildren(sheet);
  mapOf(element);
}

const allowLeaving = () => form.removeAttribute("data-unsaved");
form.addEventListener("submit", allowLeaving);
form.querySelector("[data-leave]").addEventListener("click", allowLeaving);
addEventListener("beforeunload", (event) => form.hasAttribute("data-unsaved") && event.preventDefault());
