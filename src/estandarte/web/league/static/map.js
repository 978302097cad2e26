// Pan, zoom, taps and highlights for each <div class="map" data-map> around a drawn map. See docs/developing/maps.md.

import { Camera, ZOOM_STEP, zoomButtons } from "./map_camera.js";
import { CardList } from "./map_cards.js";
import { html, svg } from "./map_elements.js";
import { Gestures } from "./map_gestures.js";
import { Places } from "./map_places.js";
import { RealmView } from "./map_realms.js";

const FINGER_SQUARE = 44; // pixels to a square that is comfortable to tap
const SMALL_SQUARE = 32; // and as small as one gets for a realm, or a banner's reach, to fit
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const CONTROLS = Symbol.for("estandarte.map"); // shared, in case a page loads this module by two addresses
const lastViews = new Map(); // by id, so that a map swapped for a fresh copy stays where the player left it

/** The controls of the map that is, or holds, that element. */
export function mapOf(element) {
  const root = element.closest("[data-map]");
  if (!root.contains(root[CONTROLS]?.sheet ?? null)) {
    root[CONTROLS] = root.querySelector(".map-cards") ? new CardList(root) : new CampaignMap(root);
  }
  return root[CONTROLS];
}

class CampaignMap {
  #painted = null;
  #cursor = null;

  constructor(root) {
    this.root = root;
    this.sheet = root.querySelector(".map-sheet");
    this.places = new Places(this.sheet.dataset);
    this.#build();
    this.#listen();
    const [last, start] = [lastViews.get(root.id), Number(root.dataset.focus)];
    if (last && last.focus === root.dataset.focus) this.camera.look(last, last.scale);
    else if (this.places.has(start)) this.focus(start);
    else this.camera.look(this.camera, 0);
    new ResizeObserver(() => this.camera.look(this.camera)).observe(this.view);
  }

  get count() {
    return this.places.count;
  }

  /** Mark squares as reach, target, selected or route-next, in place of those marked so before. */
  highlight(squares, kind) {
    const marks = this.#onBoard(new Set(Array.from(squares, Number))).map((square) => {
      const shape = this.#shapeOf(square, kind === "target" ? null : 0.88);
      const dot = kind === "reach" || kind === "route-next" ? [this.#dotAt(square)] : [];
      return svg("g", { "data-square": square }, shape, ...dot);
    });
    this.hints.querySelector(`.map-hint-${kind}`)?.remove();
    const group = svg("g", { class: `map-hint-${kind}` }, ...marks);
    if (kind === "reach") this.hints.prepend(group);
    else this.hints.append(group);
  }

  clearHighlights() {
    for (const group of this.hints.querySelectorAll(":scope > :not(.map-hint-cursor)")) group.remove();
  }

  /** Draw a move, charge, support or retreat through the squares, from the start square on. */
  showRoute(squares, kind = "move") {
    this.clearRoute();
    const points = this.#onBoard(squares).map((square) => this.places.centre(square));
    if (points.length < 2) return;
    const towards = (from, to, along, aside = 0) => {
      const angle = Math.atan2(to.y - from.y, to.x - from.x);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return `${from.x + cos * along - sin * aside} ${from.y + sin * along + cos * aside}`;
    };
    const [last, before] = [points.at(-1), points.at(-2)];
    const bends = points.slice(1, -1).map(
      (at, i) => `L${towards(at, points[i], 12)}Q${at.x} ${at.y} ${towards(at, points[i + 2], 12)}`,
    );
    const line = `M${towards(points[0], points[1], 12)}${bends.join("")}L${towards(last, before, 10)}`;
    const head = `M${last.x} ${last.y}L${towards(last, before, 12, 7)} ${towards(last, before, 12, -7)}z`;
    this.route.setAttribute("class", `map-route map-route-${kind}`);
    this.route.append(
      svg("path", { class: "casing", d: line + head }),
      svg("path", { class: "line", d: line }),
      svg("path", { class: "head", d: head }),
    );
  }

  clearRoute() {
    this.route.replaceChildren();
  }

  /** Centre on a square, close enough to tap its neighbours. */
  focus(square) {
    if (!this.places.has(Number(square))) return;
    const { camera, places } = this;
    this.#cursor = Number(square);
    camera.look(places.centre(this.#cursor), Math.max(camera.scale, FINGER_SQUARE / places.cell));
  }

  /** Show the first square, and as many of the others as fit at a size to tap. True if that moved the map. */
  frame(squares) {
    const { camera, places } = this;
    const [points, least] = [squares.map((square) => places.centre(square)), SMALL_SQUARE / places.cell];
    if (camera.scale >= least && points.every((point) => camera.shows(point))) return false;
    camera.look(points[0], FINGER_SQUARE / places.cell);
    camera.reveal(points, least);
    camera.reveal(points.slice(0, 1));
    return true;
  }

  /** Bring the squares into view, if they are not. True if that moved the map. */
  reveal(squares) {
    return this.camera.reveal(this.#onBoard(squares).map((square) => this.places.centre(square)));
  }

  /** Something lies over that many pixels at the top and the bottom. */
  cover(top, bottom) {
    const isFirst = !this.camera.covered.top;
    this.camera.cover(top, bottom);
    if (isFirst) this.camera.look(this.camera);
  }

  /** Show another moment on the same board. The markup must be the server's own `draw_moment`. */
  setOverlay(markup) {
    this.sheet.querySelector(".map-overlay").outerHTML = markup;
    this.#layerHints();
    this.realms.refresh();
    this.camera.letter();
  }

  /** Take on a new drawing in place, so that the zoom and a stroke under way carry on. False if its places differ. */
  redraw(sheet) {
    const isSame = (name) => sheet.getAttribute(name) === this.sheet.getAttribute(name);
    if (!["viewBox", "data-steps", "data-outlines"].every(isSame)) return false;
    const picture = this.sheet.querySelector("image"); // which may be a sharper copy by now
    if (picture) sheet.querySelector("image")?.replaceWith(picture);
    this.sheet.querySelector(".map-terrain").replaceWith(sheet.querySelector(".map-terrain"));
    this.setOverlay(sheet.querySelector(".map-overlay").outerHTML);
    return true;
  }

  /** Colour a square's ground with that class, until the next `redraw`. */
  daub(square, className, colour = "") {
    const patch = this.#shapeOf(square, 1);
    patch.setAttribute("class", `just-painted ${className}`);
    patch.style.fill = colour;
    this.sheet.querySelector(".map-terrain").append(patch);
  }

  /** Show the whole map with that realm alone on it, or with all of them for an empty key. */
  showOnly(realm) {
    this.status.textContent = this.realms.showOnly(realm);
    if (realm) this.camera.look(this.camera, 0);
  }

  /** Its outline at that scale, or with none a ring. */
  #shapeOf(square, scale) {
    const { x, y } = this.places.centre(square);
    if (scale === null) return svg("circle", { cx: x, cy: y, r: this.places.cell / 2 - 1.5 });
    return svg("path", { d: this.places.outline(square), transform: `translate(${x} ${y})scale(${scale})` });
  }

  #dotAt(square) {
    const { x, y } = this.places.centre(square);
    return svg("circle", { class: "map-dot", cx: x, cy: y, r: 4.5 });
  }

  #onBoard(squares) {
    return Array.from(squares, Number).filter((square) => this.places.has(square));
  }

  #label(name) {
    return this.root.getAttribute(`data-label-${name}`) ?? this.sheet.getAttribute(`data-label-${name}`);
  }

  #build() {
    const zoom = zoomButtons(() => this.camera, (name) => this.#label(name));
    const name = `${this.sheet.getAttribute("aria-label")}. ${this.#label("keys")}`;
    this.view = html("div", { class: "map-view", tabindex: 0, role: "application", "aria-label": name });
    this.status = html("span", { class: "map-status", "aria-live": "polite" });
    this.hints = svg("g", { class: "map-hints" });
    this.route = svg("g", { class: "map-route" });

    // A page restored from htmx's history already has a dead copy of all this.
    for (const old of this.root.querySelectorAll(".map-view, .map-bar, .map-teams, .map-hints, .map-route")) old.remove();
    this.realms = new RealmView(this.sheet, (label) => this.#label(label), (realm) => this.showOnly(realm));
    const controls = [this.realms.chooser, this.realms.toggle, ...zoom.buttons];
    this.root.prepend(this.view, html("div", { class: "map-bar" }, this.status, ...controls), this.realms.legend);
    this.view.append(html("div", { class: "map-slide" }, this.sheet));
    this.sheet.append(this.route);
    this.#layerHints();

    this.camera = new Camera(this.view, this.sheet, this.places.cell, () => {
      const { x, y, scale, fitted } = this.camera;
      this.realms.zoomed(scale * this.places.cell);
      zoom.refresh();
      if (this.root.id) lastViews.set(this.root.id, { x, y, scale: fitted ? 0 : scale, focus: this.root.dataset.focus });
    });
  }

  /** Highlights colour the ground, under the pieces. */
  #layerHints() {
    this.sheet.querySelector(".map-constructions").before(this.hints);
  }

  #listen() {
    const grab = () => {
      this.#painted = null;
      return this.root.hasAttribute("data-paint") && { move: (from, to) => this.#paint(from, to) };
    };
    new Gestures(this.view, this.camera, { tap: (point) => this.#tap(this.places.at(point)), grab });
    this.view.addEventListener("keydown", (event) => this.#key(event));
    this.view.addEventListener("focus", () => this.view.matches(":focus-visible") && this.#moveCursor(0, 0));
  }

  /** A quick stroke reports few points, so walk the line between them. */
  #paint(from, to) {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (this.places.cell / 8)) || 1;
    for (let step = 0; step <= steps; step++) {
      const part = step / steps;
      const square = this.places.at({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
      if (square && square !== this.#painted) this.#announce("map:paint", (this.#painted = square));
    }
  }

  #key(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROW_KEYS) this.#moveCursor(...ARROW_KEYS[key]);
    else if (key === "Enter" || key === " ") this.#tap(this.#cursor);
    else if (key === "+" || key === "=") this.camera.zoom(ZOOM_STEP, this.places.centre(this.#moveCursor(0, 0)));
    else if (key === "-") this.camera.zoom(1 / ZOOM_STEP);
    else if (key === "0") this.camera.look(this.camera, 0);
    else return;
    event.preventDefault();
  }

  #moveCursor(east, south) {
    const { camera, places } = this;
    const square = places.towards(this.#cursor ?? places.at(camera) ?? 1, east, south);
    this.#point(square);
    if (!camera.shows(places.centre(square))) camera.look(places.centre(square));
    return square;
  }

  #point(square) {
    this.#cursor = square;
    this.highlight([square], "cursor");
    this.status.textContent = `${this.#label("square")} ${square}`;
  }

  #tap(square) {
    if (!square) return;
    this.#point(square);
    this.#announce("map:tap", square);
  }

  #announce(type, square) {
    this.root.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: { square } }));
  }
}

function enhanceAll() {
  for (const sheet of document.querySelectorAll("[data-map] .map-sheet")) mapOf(sheet);
}

enhanceAll();
document.addEventListener("htmx:load", enhanceAll);
