// A tap on the map asks what is on that square.

import { mapOf } from "../league/map.js";

const element = document.getElementById("map");

if (element.dataset.reach) mapOf(element).highlight(element.dataset.reach.split(" ").map(Number), "reach");
if (document.querySelector("#square h2")) mapOf(element).highlight([element.dataset.focus], "selected");
element.addEventListener("map:tap", ({ detail: { square } }) => {
  mapOf(element).highlight([square], "selected");
  htmx.ajax("GET", `${location.pathname}?square=${square}`, "#square");
});

document.getElementById("square").addEventListener("click", ({ target }) => {
  const realm = target.closest("[data-only]")?.dataset.only;
  if (!realm) return;
  mapOf(element).showOnly(realm);
  element.scrollIntoView({ block: "nearest" });
});
