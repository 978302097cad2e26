// What the tracker's screens share.

import { BadCrew, readCrew } from "./tracker_crew.js";
import { limits } from "./tracker_game.js";

export const byId = (id) => document.getElementById(id);
export const part = (element, name) => element.querySelector(`[data-part="${name}"]`);
export const addresses = byId("tracker").dataset;

export const say = (name, values = {}) => byId("tracker-words").dataset[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
export const sideName = (sheet, side) => sheet.get(`side/${side}/name`, "") || say("player", { number: side + 1 });

// An unchanged text is left alone, or a screen reader would read it out again.
export function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

// Keeps each item's element, so that news from the other phone never takes a button from under a finger.
export function drawList(list, template, items, draw) {
  const old = new Map([...list.children].map((element) => [element.dataset.id, element]));
  for (const [id, element] of old) if (!items.has(id)) element.remove();
  [...items].forEach(([id, item], place) => {
    const element = old.get(id) ?? byId(template).content.firstElementChild.cloneNode(true);
    element.dataset.id = id;
    draw(element, item, id);
    if (list.children[place] !== element) list.insertBefore(element, list.children[place] ?? null);
  });
}

// The models in a text box. Under it goes what was understood, or the fault, which also stops its form.
export function readCrewBox(box, present) {
  const note = byId(box.getAttribute("aria-describedby"));
  let models = [];
  let fault = "";
  try {
    models = readCrew(box.value, limits, present);
  } catch (error) {
    if (!(error instanceof BadCrew)) throw error;
    fault = say(error.message, error.details);
  }
  box.setCustomValidity(fault);
  note.classList.toggle("errorlist", Boolean(fault));
  write(note, fault || models.map(({ name, health }) => (health ? `${name} (${health})` : name)).join(" · ") || say("crewHelp"));
  return models;
}
