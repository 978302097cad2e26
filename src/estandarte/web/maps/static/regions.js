// The regions' editor. A tap becomes an edit for the server, which works out all outlines and borders and stores them.

import { html } from "../league/map_elements.js";
import { drawHandles, drawRegions, handlesOf, pathOf } from "./region_drawing.js";
import { SketchQueue } from "./sketch_queue.js";
import { Stage } from "./stage.js";

const REFUSAL_MS = 7000;
const DETAILS = ["name", "terrain", "renown", "income", "note"];

const byId = (id) => document.getElementById(id);
const [editor, panel, finish] = ["regions", "region", "finish"].map(byId);
const tool = () => editor.querySelector("[name=tool]:checked").value;
const isSame = (pin, other) => String(pin) === String(other);
const pen = document.createElement("canvas").getContext("2d");

let sketch = JSON.parse(byId("sketch").textContent); // as the server last gave it
let regions = []; // the same, with the edits that are still on their way
let chosenPin = null;
let drag = null; // the region that is being dragged, as it looks meanwhile
let pressed = null; // the button of a form that waits for the edits
let refusalTimer = null;

const withPin = (pin) => regions.find((region) => isSame(region.pin, pin));
const pinAt = (point) => stage.nearest(point, regions, (region) => region.pin);
const regionAt = (point) =>
  pinAt(point) ?? regions.find(({ outline }) => outline && pen.isPointInPath(new Path2D(pathOf(outline)), ...point));
const handleAt = (point, outline = withPin(chosenPin)?.outline) =>
  outline && stage.nearest(point, handlesOf(stage, outline), (handle) => handle.at);

const TAPS = {
  pins(point) {
    const region = pinAt(point);
    chosenPin = region?.pin ?? point;
    if (!region) send({ edit: "add", pin: point });
  },
  borders(point) {
    const [one, other] = [withPin(chosenPin), regionAt(point)];
    chosenPin = one ? null : other?.pin;
    if (!one?.neighbours || !other || one === other) return;
    send({ edit: "border", pin: one.pin, other: other.pin, linked: !one.neighbours.includes(regions.indexOf(other) + 1) });
  },
  outlines(point) {
    const handle = handleAt(point);
    if (!handle) chosenPin = regionAt(point)?.pin;
    else if (!handle.side) send({ edit: "corner", corner: handle.at });
  },
  homes(point) {
    const region = regionAt(point);
    chosenPin = region?.pin;
    if (region) send({ edit: "home", pin: region.pin, is_home: !region.is_home });
  },
};

const GRABS = {
  pins(point) {
    const pin = pinAt(point)?.pin;
    return pin && dragging(pin, (to) => ({ pin: to }), (to) => ({ edit: "move", pin, to }));
  },
  outlines(point) {
    const [handle, region] = [handleAt(point), withPin(chosenPin)];
    if (!handle) return null;
    const { at, index, side } = handle;
    const bent = (to) => ({ outline: region.outline.toSpliced(index, side ? 0 : 1, to) });
    return dragging(region.pin, bent, (to) => (side ? { edit: "bend", side, to } : { edit: "corner", corner: at, to }));
  },
};

function dragging(pin, looksAt, editAt) {
  const showAs = (looks) => {
    drag = looks && { of: pin, looks };
    draw();
  };
  const drop = (to) => {
    [drag, chosenPin] = [null, looksAt(to).pin ?? pin];
    send(editAt(to));
  };
  return { move: (to) => showAs(looksAt(to)), drop, cancel: () => showAs(null) };
}

const stage = new Stage(byId("stage"), {
  tap(point) {
    TAPS[tool()](point);
    show();
  },
  grab: (point) => GRABS[tool()]?.(point),
  zoomed: () => tool() === "outlines" && draw(),
});

const queue = new SketchQueue(editor.dataset.address, finish.elements.csrfmiddlewaretoken.value, {
  onAnswer(answer) {
    if (!isSame(answer.size, sketch.size) || answer.picture !== sketch.picture) return location.reload();
    sketch = answer;
    if (answer.refusal) refuse(answer.refusal);
    show();
    if (pressed && !queue.waiting.length) finish.requestSubmit(pressed);
  },
  onTrouble(kind) {
    for (const each of ["signal", "session"]) byId(`waiting-for-${each}`).hidden = each !== kind;
    if (kind && pressed) byId(`waiting-for-${kind}`).scrollIntoView({ block: "center" });
    if (kind) pressed = null;
  },
});

function send(edit) {
  byId("refusal").hidden = true;
  queue.add(edit);
  show();
}

function refuse(reason) {
  Object.assign(byId("refusal"), { textContent: reason, hidden: false });
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => (byId("refusal").hidden = true), REFUSAL_MS);
  pressed = null;
}

/** Pins and words show at once. Outlines and borders wait for the server. */
function withWaitingEdits() {
  const list = sketch.regions.map((region) => ({ ...region }));
  for (const { edit, pin, to, ...details } of queue.waiting) {
    const region = list.find((each) => isSame(each.pin, pin));
    if (edit === "add" && !region) list.push({ pin, terrain: "plain" });
    else if (edit === "move" && region) region.pin = to;
    else if (["describe", "home"].includes(edit) && region) Object.assign(region, details);
  }
  return list;
}

function draw() {
  const shown = regions.map((region) => (drag && isSame(region.pin, drag.of) ? { ...region, ...drag.looks } : region));
  const chosen = shown[regions.indexOf(withPin(drag?.of ?? chosenPin))];
  drawRegions(stage, shown, chosen, tool() === "borders");
  if (tool() === "outlines" && chosen?.outline) drawHandles(stage, chosen.outline);
}

function show() {
  regions = withWaitingEdits();
  byId("stage").dataset.tool = tool();
  editor.setAttribute("aria-busy", queue.waiting.length > 0);
  for (const help of editor.querySelectorAll("[data-for]")) help.hidden = help.dataset.for !== tool();
  byId("undo").disabled = !sketch.can_undo || queue.waiting.length > 0;
  if (byId("verdict").markup !== sketch.verdict) Object.assign(byId("verdict"), { innerHTML: sketch.verdict, markup: sketch.verdict });
  draw();
  showPanel(withPin(chosenPin));
}

function showPanel(region) {
  const labelOf = ({ name }, index) => (name ? `${index + 1} · ${name}` : `${editor.dataset.region} ${index + 1}`);
  const index = regions.indexOf(region);
  stage.status.textContent = region ? labelOf(region, index) : "";
  panel.hidden = !regions.length;
  panel.classList.toggle("has-none", !region);
  byId("chosen").replaceChildren(...regions.map((each, place) => html("option", {}, labelOf(each, place))));
  byId("chosen").selectedIndex = index;
  if (!region) return;
  const values = { ...region, home: region.is_home ? (region.owner ?? "") : "no" };
  for (const field of [...DETAILS, "home"].map((name) => panel.elements[name])) {
    const isBeingTyped = field === document.activeElement && !field.options && isSame(panel.dataset.pin, region.pin);
    if (!isBeingTyped) field.value = values[field.name] || "";
  }
  panel.dataset.pin = region.pin;
  byId("reset").hidden = !region.is_reshaped;
}

panel.addEventListener("input", ({ target: field }) => {
  const { name, value, type } = field;
  if (field.id === "chosen") chosenPin = regions[field.selectedIndex].pin;
  else if (name === "home") send({ edit: "home", pin: chosenPin, is_home: value !== "no", owner: Number(value) || null });
  else if (name === "terrain") send({ edit: "describe", pin: chosenPin, terrain: value });
  else if (field.reportValidity()) queue.addTyping({ edit: "describe", pin: chosenPin, [name]: type === "number" ? Number(value) : value });
  show();
});
// Enter goes on to the next region, so that a map is named in one run.
panel.elements.name.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  chosenPin = regions[(regions.indexOf(withPin(chosenPin)) + 1) % regions.length].pin;
  show();
  event.target.select();
});
panel.addEventListener("submit", (event) => event.preventDefault());
byId("remove").addEventListener("click", () => {
  const pin = chosenPin;
  chosenPin = null;
  send({ edit: "remove", pin });
});
byId("reset").addEventListener("click", () => send({ edit: "reset", pin: chosenPin }));
byId("clear").addEventListener("click", () => send({ clear: true }));
byId("undo").addEventListener("click", () => send({ undo: sketch.version }));
byId("spread").addEventListener("submit", (event) => {
  event.preventDefault();
  send({ edit: "spread", count: byId("home-count").valueAsNumber, seed: Math.floor(Math.random() * 1e6) });
});
editor.querySelector(".tools").addEventListener("input", () => {
  if (tool() === "borders") chosenPin = null;
  show();
});
finish.addEventListener("submit", (event) => {
  pressed = queue.waiting.length ? event.submitter : null;
  if (!pressed) return;
  event.preventDefault();
  queue.send();
});

// Another tab may have worked on it since. Back brings this page as it was, too.
const catchUp = () => (queue.waiting.length ? queue.send() : queue.add({ look: true }));
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
addEventListener("pageshow", ({ persisted }) => {
  if (persisted || queue.waiting.length || performance.getEntriesByType("navigation")[0]?.type === "back_forward") catchUp();
});
show();
