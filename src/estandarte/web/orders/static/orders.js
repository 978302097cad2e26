// Taps on the map go to the server, which knows the rules and answers with a new panel. Nothing is saved by a tap.

import { mapOf } from "../league/map.js";

const element = document.getElementById("order-map");
const map = mapOf(element);
const panel = () => document.getElementById("order-panel");
const squares = (text) => (text ? text.split(" ") : []);

function showPlan() {
  const { start, route, kind, reach, targets } = panel().dataset;
  if (!start) return;
  map.clearHighlights();
  map.highlight(squares(reach), route ? "route-next" : "reach");
  map.highlight(squares(targets), "target");
  map.highlight([start], "selected");
  map.showRoute([start, ...squares(route)], kind);
}

async function tap(square) {
  const other = document.querySelector(`.banner-chips a[data-square="${square}"]:not([aria-current])`);
  if (other) return other.click();
  const form = document.getElementById("order-form");
  if (!form) return;
  const values = { ...Object.fromEntries(new FormData(form)), tap: square };
  delete values._form; // it saves nothing, so the server need neither record it nor keep it across a sign-in
  await htmx.ajax("POST", form.action, { target: panel(), swap: "outerHTML settle:0", values });
  showPlan();
}

// Each tap builds on the route that the one before it made. A failed one has already been shown as lost.
let taps = Promise.resolve();
element.addEventListener("map:tap", ({ detail }) => {
  taps = taps.then(() => tap(detail.square)).catch(() => {});
});
showPlan();
