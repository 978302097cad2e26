// The map editor's brushes, homes and undo. They edit the same two texts that the plain form shows.

import { mapOf } from "../league/map.js";
import { edited, element, form } from "./draft.js";

const KEPT = `painting at ${location.pathname}`; // in this tab's storage, for a reload or Back
const BRUSH_CLASSES = { ".": "mf-paper", h: "mf-down", f: "mf-leaf", m: "mf-crag", "~": "mf-sea" };

const { terrain, homes, tool } = form.elements;
const brushes = new Map(Array.from(form.querySelectorAll("[data-colour]"), (brush) => [brush.value, brush.dataset]));
const [undo, owner] = [document.getElementById("undo"), document.getElementById("owner")];
const history = [];
let known = snapshot(); // the texts after the last finished step
const opening = terrain.defaultValue + homes.defaultValue;
let selected = null; // a home's square

function snapshot() {
  return { terrain: terrain.value, homes: homes.value };
}

/** End a step that Undo takes back whole: a stroke, a tap or some typing. */
function finishStep() {
  if (terrain.value === known.terrain && homes.value === known.homes) return;
  history.push(known);
  known = snapshot();
  undo.disabled = false;
}

function changed() {
  sessionStorage.setItem(KEPT, JSON.stringify({ opening, ...snapshot() }));
  document.getElementById("unsaved").hidden = false;
  edited();
}

/** Where a square's letter is in the text, or -1 while the text is not the plain grid that is drawn. */
function letterAt(square) {
  const rows = terrain.value.split("\n");
  const isGrid = rows.length * rows[0].length === mapOf(element).count && rows.every((row) => row.length === rows[0].length);
  return isGrid && [...new Set(rows.join(""))].every((letter) => brushes.has(letter)) ? square - 1 + Math.floor((square - 1) / rows[0].length) : -1;
}

function paint(square) {
  const [at, letter] = [letterAt(square), tool.value];
  if (at < 0 || terrain.value[at] === letter) return;
  terrain.value = terrain.value.slice(0, at) + letter + terrain.value.slice(at + 1);
  mapOf(element).daub(square, BRUSH_CLASSES[letter] ?? "", brushes.get(letter).colour);
  changed();
}

function editHomes(change) {
  const lines = homes.value.split("\n").filter((line) => line.trim());
  const list = lines.map((line) => line.trim().match(/^(\S+)\s*(.*)$/)).map(([, square, name]) => ({ square, name }));
  const text = () => list.map(({ square, name }) => `${square} ${name}`.trim()).join("\n");
  const before = text();
  change(list, (square) => list.find((home) => home.square === String(square)));
  if (text() === before) return;
  homes.value = text();
  changed();
  finishStep();
}

function tapHome(square) {
  editHomes((list, on) => {
    if (on(square)) {
      owner.value = on(square).name;
      return select(square === selected ? null : square);
    }
    const ground = brushes.get(terrain.value[letterAt(square)]);
    if (ground && !("land" in ground)) return;
    if (on(selected)) on(selected).square = square;
    else list.push({ square, name: "" });
    select(null);
  });
}

function select(square) {
  selected = square;
  const mode = brushes.has(tool.value) ? "paint" : selected ? "home" : tool.value;
  for (const help of form.querySelectorAll("[data-for]")) help.hidden = help.dataset.for !== mode;
  element.toggleAttribute("data-paint", mode === "paint");
  mapOf(element).highlight(selected ? [selected] : [], "selected");
}

element.addEventListener("map:paint", ({ detail }) => paint(detail.square));
element.addEventListener("map:tap", ({ detail }) => {
  if (tool.value === "homes") tapHome(detail.square);
  else if (brushes.has(tool.value)) paint(detail.square);
  finishStep();
});
for (const type of ["pointerup", "pointercancel"]) element.addEventListener(type, finishStep);

owner.addEventListener("change", () =>
  editHomes((list, on) => {
    for (const home of list) if (home.name === owner.value) home.name = "";
    on(selected).name = owner.value;
  }),
);
document.getElementById("remove-home").addEventListener("click", () => {
  editHomes((list, on) => list.splice(list.indexOf(on(selected)), 1));
  select(null);
});

undo.addEventListener("click", () => {
  known = history.pop();
  [terrain.value, homes.value] = [known.terrain, known.homes];
  undo.disabled = !history.length;
  select(null);
  changed();
});
addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, input:not([type=radio])");
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !typing) undo.click();
});

// The page follows each key, because leaving a field must move nothing: a press on Save is what leaves it.
form.addEventListener("input", ({ target }) => {
  if (target === terrain || target === homes) changed();
  if (target.name === "tool" || target === homes) select(null);
});
form.addEventListener("change", ({ target }) => {
  if (target !== terrain && target !== homes) return;
  target.value = target.value.trim();
  finishStep();
});
form.querySelector("[data-leave]").addEventListener("click", () => sessionStorage.removeItem(KEPT));

const kept = JSON.parse(sessionStorage.getItem(KEPT));
if (kept?.opening === opening && kept.terrain + kept.homes !== opening) {
  [terrain.value, homes.value] = [kept.terrain, kept.homes];
  changed();
  finishStep();
}
select(null);
