// Taps on the map fill in the lists of squares of a general's position.

import { mapOf } from "../league/map.js";
import { edited, element, form } from "../maps/draft.js";

const SINGLE = ["home", "main"];
const LONGEST_RANGE = 40000;

const tapped = document.getElementById("tapped");
const field = () => form.elements[tapped.value];

/** Ranges are spelt out. What is not a square stays as typed, for the server to explain. */
function listed() {
  const parts = field().value.replace(/\s*[-–]\s*/g, "-").split(/[\s,;]+/).filter(Boolean);
  return parts.flatMap((part) => {
    const [, first, last] = (part.match(/^(\d+)-(\d+)$/) ?? []).map(Number);
    const length = last - first + 1;
    return length > 0 && length <= LONGEST_RANGE ? Array.from({ length }, (_, step) => String(first + step)) : [part];
  });
}

function mark() {
  mapOf(element).highlight(listed(), "route-next");
  element.toggleAttribute("data-paint", tapped.value === "squares");
}

function put(square, toggle) {
  const squares = new Set(listed());
  if (!(toggle && squares.delete(square))) {
    if (SINGLE.includes(tapped.value)) squares.clear();
    squares.add(square);
  }
  field().value = [...squares].join(" ");
  mark();
  edited();
}

const { terrain, unowned } = element.parentElement.dataset;
const isLand = (square) => !unowned.includes(terrain[square - 1]);
element.addEventListener("map:tap", ({ detail }) => put(String(detail.square), true));
element.addEventListener("map:paint", ({ detail }) => isLand(detail.square) && put(String(detail.square)));
form.addEventListener("change", ({ target }) => {
  if (target !== tapped) edited();
  mark();
});
form.addEventListener("focusin", ({ target }) => {
  if (!target.name || !tapped.querySelector(`[value="${target.name}"]`)) return;
  tapped.value = target.name;
  mark();
});
mark();
