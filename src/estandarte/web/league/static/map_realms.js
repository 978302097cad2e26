// Which view of the realms a map shows: the political one or the terrain, and all realms or one alone.

import { html, icon } from "./map_elements.js";

const POLITICAL_BELOW = 38; // pixels to a square
const FAR_BELOW = 24; // where pieces would hide the realms, and shields take their place

export class RealmView {
  #political = null; // the reader's choice, which overrules the zoom
  #only = "";
  #size = Infinity;

  constructor(sheet, label, onChoice) {
    Object.assign(this, { sheet, label });
    const name = label("political");
    this.toggle = html("button", { type: "button", "aria-label": name, title: name }, icon("M10 3l8 4-8 4-8-4zM2 12l8 4 8-4"));
    this.toggle.addEventListener("click", () => {
      this.#political = !this.sheet.classList.contains("is-political");
      this.showOnly("");
    });
    this.list = html("select", { "aria-label": label("only"), title: label("only") });
    this.list.addEventListener("change", () => onChoice(this.list.value));
    this.chooser = html("span", { class: "map-chooser" }, icon("M4 3h12v7q0 5-6 8-6-3-6-8z"), this.list);
    this.refresh();
  }

  /** Call when the overlay has been replaced. */
  refresh() {
    const { realms, own } = this.sheet.querySelector(".map-overlay").dataset;
    const sorted = JSON.parse(realms).sort(([a, one], [b, other]) => (b === own) - (a === own) || one.localeCompare(other));
    Object.assign(this, { own, names: new Map(sorted) });
    this.list.replaceChildren(new Option(this.label("all"), ""), ...sorted.map(([key, name]) => new Option(name, key)));
    this.toggle.hidden = this.chooser.hidden = !sorted.length;
    this.showOnly(this.#only);
  }

  /** Gives the realm's name. With no such realm, all are shown. */
  showOnly(key) {
    this.list.value = this.#only = this.names.has(key) ? key : "";
    this.chooser.classList.toggle("is-on", Boolean(this.#only));
    this.sheet.classList.toggle("has-one-realm", Boolean(this.#only));
    for (const part of this.sheet.querySelectorAll("[data-realm]")) {
      part.classList.toggle("is-chosen", part.dataset.realm === (this.#only || this.own || null));
    }
    this.zoomed(this.#size);
    return this.names.get(this.#only) ?? "";
  }

  zoomed(size) {
    this.#size = size;
    const political = this.names.size > 0 && Boolean(this.#only || (this.#political ?? size < POLITICAL_BELOW));
    this.sheet.classList.toggle("is-political", political);
    this.sheet.classList.toggle("is-far", size < FAR_BELOW);
    this.toggle.ariaPressed = political;
  }
}
