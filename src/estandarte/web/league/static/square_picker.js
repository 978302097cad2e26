// A tap on the map fills in a form's square field, and the two maps of a comparison mark what differs.

import { mapOf } from "./map.js";

const numbers = (text) => (text.match(/\d+/g) ?? []).map(Number);

function markChanges() {
  for (const drawn of document.querySelectorAll("[data-changed] [data-map]")) {
    mapOf(drawn).highlight(numbers(drawn.closest("[data-changed]").dataset.changed), "selected");
  }
}

markChanges();
document.addEventListener("htmx:load", markChanges);

const field = document.querySelector("[data-squares]");
const map = document.getElementById("picker");

if (field && map) {
  if (map.dataset.reach) mapOf(map).highlight(numbers(map.dataset.reach), "reach");
  const show = () => mapOf(map).highlight(numbers(field.value), "selected");
  map.addEventListener("map:tap", ({ detail: { square } }) => {
    const chosen = field.dataset.squares === "several" ? numbers(field.value) : [];
    field.value = (chosen.includes(square) ? chosen.filter((other) => other !== square) : [...chosen, square]).join(" ");
    show();
  });
  field.addEventListener("input", show);
  field.form.elements.banner?.addEventListener("change", ({ target }) => {
    const standing = document.querySelector(`[data-banner="${CSS.escape(target.value)}"]`);
    if (standing) mapOf(map).focus(Number(standing.value));
  });
  show();
}
