// Which view of the realms a map shows: the political one or the terrain, and all realms, or one realm or team alone.

import { html, icon, svg } from "./map_elements.js";

const POLITICAL_BELOW = 38; // pixels to a square
const FAR_BELOW = 24; // where pieces would hide the realms, and shields take their place

export class RealmView {
  #political = null; // the reader's choice, which overrules the zoom
  #only = "";
  #choices = new Map(); // each realm's and team's name, and the realms that it shows
  #size = Infinity;

  constructor(sheet, label, onChoice) {
    Object.assign(this, { sheet, label, onChoice });
    const name = label("political");
    this.toggle = html("button", { type: "button", "aria-label": name, title: name }, icon("M10 3l8 4-8 4-8-4zM2 12l8 4 8-4"));
    this.toggle.addEventListener("click", () => {
      this.#political = !this.sheet.classList.contains("is-political");
      this.showOnly("");
    });
    this.list = html("select", { "aria-label": label("only"), title: label("only") });
    this.list.addEventListener("change", () => onChoice(this.list.value));
    this.chooser = html("span", { class: "map-chooser" }, icon("M4 3h12v7q0 5-6 8-6-3-6-8z"), this.list);
    this.legend = html("div", { class: "map-teams", role: "group" });
    this.refresh();
  }

  /** Call when the overlay has been replaced. */
  refresh() {
    const { own, ...listed } = this.sheet.querySelector(".map-overlay").dataset;
    const realms = JSON.parse(listed.realms).sort(([a, one], [b, other]) => (b === own) - (a === own) || one.localeCompare(other));
    const teams = JSON.parse(listed.teams).map(([key, name, tint, members]) => ({ key: `team ${key}`, name, tint, members }));
    const choices = [...teams, ...realms.map(([key, name]) => ({ key, name, members: [key] }))];
    this.#choices = new Map(choices.map((choice) => [choice.key, choice]));
    this.ours = teams.find(({ members }) => members.includes(own))?.members ?? (own ? [own] : []);
    this.list.replaceChildren(new Option(this.label("all"), ""), ...choices.map(({ key, name }) => new Option(name, key)));
    this.legend.ariaLabel = this.label("team");
    this.legend.replaceChildren(...teams.map((team) => this.#teamButton(team)));
    this.toggle.hidden = this.chooser.hidden = !realms.length;
    this.showOnly(this.#only);
  }

  #teamButton({ key, name, tint }) {
    const colour = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("circle", { cx: 8, cy: 8, r: 7, fill: tint }));
    const button = html("button", { type: "button", value: key, title: this.label("team") }, colour, name);
    button.addEventListener("click", () => this.onChoice(this.#only === key ? "" : key));
    return button;
  }

  /** Gives the name of the realm or team. If there is no such one, all are shown. */
  showOnly(key) {
    const choice = this.#choices.get(key);
    this.list.value = this.#only = choice ? key : "";
    this.chooser.classList.toggle("is-on", Boolean(choice));
    this.sheet.classList.toggle("has-one-realm", Boolean(choice));
    for (const button of this.legend.children) button.ariaPressed = button.value === key;
    const chosen = new Set(choice?.members ?? this.ours);
    for (const part of this.sheet.querySelectorAll("[data-realm]")) part.classList.toggle("is-chosen", chosen.has(part.dataset.realm));
    this.zoomed(this.#size);
    return choice?.name ?? "";
  }

  zoomed(size) {
    this.#size = size;
    const political = this.#choices.size > 0 && Boolean(this.#only || (this.#political ?? size < POLITICAL_BELOW));
    this.sheet.classList.toggle("is-political", political);
    this.sheet.classList.toggle("is-far", size < FAR_BELOW);
    this.toggle.ariaPressed = political;
  }
}
