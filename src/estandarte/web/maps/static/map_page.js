// Taps on the map go to the server, which knows the rules and answers with a panel for the sheet. A tap saves nothing.

import { BottomSheet } from "../league/bottom_sheet.js";
import { mapOf } from "../league/map.js";
import { isCopy } from "../offline/device.js";
import { RouteDrafts } from "../orders/route_drafts.js";

const element = document.getElementById("map");
const holder = document.getElementById("sheet-panel");
const map = mapOf(element);
const sheet = new BottomSheet(map);
const chips = [...document.querySelectorAll(".banner-chips a")];
const drafts = new RouteDrafts(holder.dataset, chips);
const draftLine = document.getElementById("route-draft");
const orderPanel = () => document.getElementById("order-panel");
const squares = (text = "") => text.split(" ").filter(Boolean).map(Number);

/** Draws what the panel is about, and gives the squares that must stay in view. With no panel, the map's own marks and a draft. */
function drawPanel() {
  const { start, route, kind, banner, targets, reach = element.dataset.reach } = holder.firstElementChild?.dataset ?? drafts.latest ?? {};
  const line = [...squares(start), ...squares(route)];
  map.clearHighlights();
  map.highlight(squares(reach), route ? "route-next" : "reach");
  map.highlight(squares(targets), "target");
  map.highlight(squares(start), "selected");
  map.showRoute(line, kind);
  for (const chip of chips) {
    if (orderPanel() && chip.dataset.banner === banner) chip.setAttribute("aria-current", "true");
    else chip.removeAttribute("aria-current");
  }
  if (draftLine) {
    draftLine.hidden = !drafts.latest;
    draftLine.lastChild.textContent = `${drafts.latest?.name}: ${line.join(" → ")}`;
  }
  return line;
}

/** Where a banner with no route yet could go. */
function inReach() {
  const { route, reach, targets } = holder.firstElementChild?.dataset ?? {};
  return route ? [] : [...squares(reach), ...squares(targets)];
}

async function ask(method, address, values) {
  const before = holder.firstElementChild;
  await htmx.ajax(method, address, { source: holder, target: holder, swap: "innerHTML settle:0", values });
  const panel = holder.firstElementChild;
  if (panel === before) return;
  if (panel.dataset.moment !== holder.dataset.moment) return location.replace(holder.dataset.places); // the map is outdated
  if (method === "POST") drafts.keep(panel);
  sheet.open(false);
  sheet.answerTap(drawPanel(), method === "GET" ? inReach() : []);
}

const openDraft = ({ round, banner, version, route }) => ask("POST", draftLine.dataset.orders, { round, banner, version, route });

function openBanner({ href, dataset: { banner } }) {
  return drafts.of(banner) ? openDraft(drafts.of(banner)) : ask("GET", href);
}

function tap(square) {
  const chip = chips.find((each) => each.matches(`[data-square="${square}"]:not([aria-current])`));
  if (chip) return openBanner(chip);
  const form = document.getElementById("order-form");
  if (!form) return ask("GET", `${holder.dataset.places}?square=${square}`);
  const values = { ...Object.fromEntries(new FormData(form)), tap: square };
  delete values._form; // it saves nothing, so the server need neither record it nor keep it across a sign-in
  return ask("POST", form.action, values);
}

function close() {
  if (orderPanel()) drafts.drop(orderPanel().dataset.banner);
  holder.replaceChildren();
  sheet.open(false);
  sheet.keepInView(drawPanel());
  sheet.keepFocus();
}

// Each tap builds on the route that the one before it made. A failed one has already been shown as lost.
let steps = Promise.resolve();
const afterOthers = (step) => (steps = steps.then(step).catch(() => {}));
let isUntouched = true;

function inTurn(step) {
  isUntouched = false;
  document.querySelector("#messages > .notice.success")?.remove();
  afterOthers(step);
}

/** Carries on with a draft, unless the page was opened on something else. */
async function resume() {
  await drafts.load();
  const draft = location.search ? drafts.of(orderPanel()?.dataset.banner) : drafts.latest;
  if (!draft || !isUntouched) return;
  if (!holder.firstElementChild) sheet.keepInView(drawPanel());
  if (!isCopy) afterOthers(() => openDraft(draft));
}

element.addEventListener("map:tap", ({ detail }) => inTurn(() => tap(detail.square)));
holder.addEventListener("input", ({ target }) => target.id === "typed" && drafts.keep(orderPanel()));
document.addEventListener("keydown", ({ key }) => key === "Escape" && inTurn(close));
sheet.element.addEventListener("click", (event) => {
  const [chip, realm, back] = [".banner-chips a", "[data-only]", "[name=tap][value]"].map((it) => event.target.closest(it));
  if (chip || back) event.preventDefault();
  if (chip) {
    inTurn(() => openBanner(chip).then(() => sheet.keepFocus()));
  } else if (back) {
    inTurn(() => tap(back.value));
  } else if (realm) {
    sheet.open(false);
    sheet.keepInView([]);
    map.showOnly(realm.dataset.only);
  } else if (event.target.closest("#sheet-close")) {
    inTurn(close);
  }
});

sheet.keepInView(drawPanel(), [...inReach(), ...squares(holder.dataset.realm)]);
// A page that answers a form has the route as it was sent.
if (orderPanel() && document.querySelector("main[data-unsaved]")) inTurn(() => drafts.keep(orderPanel()));
resume();
