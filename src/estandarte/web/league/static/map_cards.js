// Regions with no layout are cards. They answer to the same controls as a drawn map.

import { html } from "./map_elements.js";
import { RealmView } from "./map_realms.js";

export class CardList {
  #marks = new Map(); // squares by kind of highlight
  #route = [];

  constructor(root) {
    this.root = root;
    this.sheet = root.querySelector(".map-sheet");
    this.sheet.addEventListener("click", ({ target }) => {
      const square = Number(target.closest(".map-card")?.dataset.square);
      if (square) root.dispatchEvent(new CustomEvent("map:tap", { bubbles: true, detail: { square } }));
    });
    // A page restored from htmx's history already has a dead copy of these.
    for (const old of root.querySelectorAll(".map-bar, .map-teams")) old.remove();
    this.realms = new RealmView(this.sheet, (name) => this.sheet.getAttribute(`data-label-${name}`), (key) => this.showOnly(key));
    this.status = html("span", { class: "map-status", "aria-live": "polite" });
    this.sheet.after(html("div", { class: "map-bar" }, this.status, this.realms.chooser), this.realms.legend);
    this.focus(root.dataset.focus);
  }

  showOnly(realm) {
    this.status.textContent = this.realms.showOnly(realm);
  }

  get count() {
    return this.sheet.querySelectorAll(".map-card").length;
  }

  highlight(squares, kind) {
    this.#marks.set(kind, new Set(Array.from(squares, Number)));
    this.#show();
  }

  clearHighlights() {
    this.#marks.clear();
    this.#show();
  }

  /** Each step is numbered on its card. */
  showRoute(squares) {
    this.#route = Array.from(squares, Number);
    this.#show();
  }

  clearRoute() {
    this.showRoute([]);
  }

  /** Scrolls the list, and not the page. */
  focus(square) {
    const card = this.sheet.querySelector(`.map-card[data-square="${Number(square)}"]`);
    if (card) this.sheet.scrollTop = card.offsetTop - (this.sheet.clientHeight - card.offsetHeight) / 2;
  }

  frame([first]) {
    return this.reveal([first]);
  }

  /** A route's cards can be far apart, so only its end is brought into view. */
  reveal(squares) {
    const before = this.sheet.scrollTop;
    this.sheet.querySelector(`.map-card[data-square="${squares.at(-1)}"]`)?.scrollIntoView({ block: "nearest" });
    return this.sheet.scrollTop !== before;
  }

  /** The list ends above whatever lies over its foot. */
  cover(_top, bottom) {
    this.sheet.style.marginBottom = `${bottom}px`;
  }

  /** A card has no ground to colour: it waits for the server's drawing. */
  daub() {}

  setOverlay(markup) {
    this.sheet.querySelector(".map-overlay").outerHTML = markup;
    this.realms.refresh();
    this.#show();
  }

  redraw(sheet) {
    if (sheet.matches(".map-cards")) this.setOverlay(sheet.innerHTML);
    return sheet.matches(".map-cards");
  }

  #show() {
    for (const card of this.sheet.querySelectorAll(".map-card")) {
      const square = Number(card.dataset.square);
      const kinds = [...this.#marks].filter(([, squares]) => squares.has(square)).map(([kind]) => `map-hint-${kind}`);
      const step = this.#route.lastIndexOf(square);
      card.className = ["map-card", ...kinds].join(" ");
      card.ariaCurrent = kinds.includes("map-hint-selected") || null;
      if (step > 0) card.dataset.step = step;
      else delete card.dataset.step;
    }
  }
}
