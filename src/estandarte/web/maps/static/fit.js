// Fitting a grid by two handles. The server draws the grid; while a handle is dragged, its last drawing is stretched.

import { svg } from "../league/map_elements.js";
import { mark, Stage } from "./stage.js";

const HANDLES = ["first", "last"];
const HANDLE_REACH = 30;
const PAUSE_MS = 150;

const form = document.getElementById("fit");
const fieldsOf = (handle) => [form.elements[`${handle}_x`], form.elements[`${handle}_y`]];
const placeOf = (handle) => fieldsOf(handle).map((field) => Number(field.value));
const chosen = () => form.querySelector("[name=handle]:checked").value;

let drawnAt = HANDLES.map(placeOf);
let timer = null;
let asked = 0;

const stage = new Stage(document.getElementById("stage"), {
  tap: (point) => choose(handleAt(point)),
  grab(point) {
    const handle = handleAt(point);
    if (!handle) return null;
    // It keeps its distance from the finger, so that it does not jump or hide under it.
    const start = placeOf(handle);
    const follow = (to) => put(handle, start.map((at, axis) => at + to[axis] - point[axis]));
    return { move: follow, drop: follow, cancel: () => put(handle, start) };
  },
});

const handleAt = (point) => stage.nearest(point, HANDLES, placeOf, HANDLE_REACH);

function choose(handle) {
  if (handle) form.querySelector(`[name=handle][value=${handle}]`).checked = true;
  show();
}

function put(handle, point) {
  fieldsOf(handle).forEach((field, axis) => (field.value = Math.round(point[axis] * 10) / 10));
  choose(handle);
  redrawSoon();
}

function show() {
  const [first, last] = HANDLES.map(placeOf);
  const [across, down] = [0, 1].map((axis) => (last[axis] - first[axis]) / (drawnAt[1][axis] - drawnAt[0][axis]) || 1);
  const stretch = `translate(${first})scale(${across} ${down})translate(${drawnAt[0].map((at) => -at)})`;
  if (Number.isFinite(across + down)) stage.lines.setAttribute("transform", stretch);
  const handles = HANDLES.map((handle, index) => {
    const parts = [svg("circle", { r: 13 }), svg("text", { class: "number", y: 4 }, index + 1)];
    return mark(placeOf(handle), `handle ${handle === chosen() ? "is-chosen" : ""}`, ...parts);
  });
  stage.marks.replaceChildren(...handles);
}

function redrawSoon() {
  clearTimeout(timer);
  timer = setTimeout(redraw, PAUSE_MS);
}

async function redraw() {
  const fields = [...form.querySelectorAll("[id^=blank_]:is(input, select)")].map(({ name, value }) => [name, value]);
  const [address, at, turn] = [`${location.pathname}?${new URLSearchParams(fields)}`, HANDLES.map(placeOf), ++asked];
  history.replaceState(null, "", address);
  const answer = await fetch(address, { headers: { "HX-Request": "true" } }).catch(() => null);
  const page = Object.assign(document.createElement("template"), { innerHTML: answer?.ok ? await answer.text() : "" });
  if (turn !== asked) return;
  if (answer?.headers.has("HX-Redirect")) return location.reload(); // to sign in, and come back to this fit
  showTrouble(answer?.status ?? 0);
  const [lines, fault] = [page.content.querySelector(".stage-lines"), page.content.getElementById("fit-fault")];
  if (!fault) return;
  document.getElementById("fit-fault").replaceChildren(...fault.childNodes);
  if (!lines.firstChild) return;
  stage.lines.replaceChildren(...lines.childNodes);
  drawnAt = at;
  show();
}

form.addEventListener("input", ({ target }) => {
  show();
  if (target.name !== "handle") redrawSoon();
});
for (const button of form.querySelectorAll("[data-nudge]")) {
  const way = button.dataset.nudge.split(" ").map(Number);
  // A pixel of the screen, so it is finer when zoomed in.
  button.addEventListener("click", () => put(chosen(), placeOf(chosen()).map((at, axis) => at + way[axis] / stage.camera.scale)));
}
show();
