// A tap on the map adds a place to the claims or takes it off, and is saved at once. One's own place is chosen to build on.

import { BottomSheet } from "../league/bottom_sheet.js";
import { mapOf } from "../league/map.js";

const element = document.getElementById("map");
const map = mapOf(element);
const sheet = new BottomSheet(map);
const panel = () => document.getElementById("plan");
const squares = (text) => text.split(" ").filter(Boolean).map(Number);

function show() {
  const { overlay, reach } = panel().dataset;
  if (overlay) map.setOverlay(overlay);
  map.highlight(squares(reach), "reach");
}

function choosePlot(square) {
  const plot = document.querySelector(`#plot option[value="${square}"]`);
  if (!plot) return false;
  plot.selected = true;
  map.highlight([square], "selected");
  sheet.open(true);
  sheet.answerTap([square]);
  document.getElementById("site").scrollIntoView({ block: "start" });
  return true;
}

async function tap(square) {
  const listed = squares(panel().dataset.claims).includes(square);
  const form = document.getElementById("claim-form");
  if ((!listed && choosePlot(square)) || !form) return;
  const values = { ...Object.fromEntries(new FormData(form)), [listed ? "remove" : "add"]: square };
  await htmx.ajax("POST", form.action, { target: panel(), swap: "outerHTML settle:0", values });
  sheet.answerTap([square]);
}

// Each tap needs the version that the one before it made. A failed one has already been shown as lost.
let taps = Promise.resolve();
element.addEventListener("map:tap", ({ detail }) => {
  taps = taps.then(() => tap(detail.square)).catch(() => {});
});
document.addEventListener("htmx:afterSettle", show);
show();
