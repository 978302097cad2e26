// Pan, zoom, taps and highlights for each <div class="map" data-map> around a drawn map. See docs/developing/maps.md.

import { CardList } from "./map_cards.js";
import { html, icon, svg } from "./map_elements.js";
import { Places } from "./map_places.js";
import { RealmView } from "./map_realms.js";

const TAP_SLOP = 8; // pixels that a finger may wander and still be tapping
const FINGER_SQUARE = 44; // pixels to a square: comfortable to tap,
const NUMBERED_SQUARE = 42; // large enough to read its number,
const LARGEST_SQUARE = 120; // and as close as the map goes
const READABLE_NAME = 7.5; // pixels
const NUMBER_BAND = 20; // rows
const ZOOM_STEP = 1.6;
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

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Which part of the sheet is in view: the point at the middle, and pixels to a unit. */
class Camera {
  constructor(view, sheet, cell, onMove) {
    Object.assign(this, { view, sheet, cell, onMove, box: sheet.viewBox.baseVal, x: 0, y: 0, scale: 0, fitted: true });
    this.numberRows = sheet.querySelectorAll(".map-numbers text");
    view.style.aspectRatio = `${this.box.width} / ${this.box.height}`;
  }

  get size() {
    return this.view.getBoundingClientRect();
  }

  pointAt(clientX, clientY) {
    const { left, top, width, height } = this.size;
    return { x: this.x + (clientX - left - width / 2) / this.scale, y: this.y + (clientY - top - height / 2) / this.scale };
  }

  shows({ x, y }) {
    const { width, height } = this.size;
    const room = (pixels) => pixels / 2 / this.scale - this.cell / 2;
    return Math.abs(x - this.x) <= room(width) && Math.abs(y - this.y) <= room(height);
  }

  pan(dx, dy) {
    this.look({ x: this.x - dx / this.scale, y: this.y - dy / this.scale });
  }

  /** The anchor stays where it is on the screen. */
  zoom(factor, anchor = this) {
    const scale = clamp(this.scale * factor, this.least, this.most);
    const kept = this.scale / scale;
    this.look({ x: anchor.x + (this.x - anchor.x) * kept, y: anchor.y + (this.y - anchor.y) * kept }, scale);
  }

  look({ x, y }, scale = this.fitted ? 0 : this.scale) {
    const { box, size } = this;
    Object.assign(this, { x, y, scale, fitted: scale === 0 });
    if (!size.width || !size.height) return; // hidden: the wish is granted when the map gets a size
    this.least = Math.min(size.width / box.width, size.height / box.height);
    this.most = Math.max(this.least, LARGEST_SQUARE / this.cell);
    this.scale = clamp(scale, this.least, this.most);
    this.fitted = this.scale < this.least * 1.001;
    const within = (middle, start, length, pixels) => {
      const half = Math.min(length, pixels / this.scale) / 2;
      return clamp(middle, start + half, start + length - half);
    };
    this.x = within(x, box.x, box.width, size.width);
    this.y = within(y, box.y, box.height, size.height);
    // Stretching the drawn picture is cheap, and drawing it afresh is not: that waits until the zoom rests.
    clearTimeout(this.sharpening);
    this.#place(this.drawnScale ?? this.scale);
    if (this.drawnScale !== this.scale) this.sharpening = setTimeout(() => this.#place(this.scale), 120);
    this.onMove();
  }

  #place(drawnScale) {
    const { box, size, scale } = this;
    const left = Math.round(size.width / 2 - (this.x - box.x) * scale);
    const top = Math.round(size.height / 2 - (this.y - box.y) * scale);
    this.drawnScale = drawnScale;
    this.sheet.parentElement.style.width = `${box.width * drawnScale}px`;
    this.sheet.parentElement.style.transform = `translate(${left}px, ${top}px) scale(${scale / drawnScale})`;
    this.letter();
  }

  /** Numbers only around the view, a band at a time: a huge map has more digits than a browser can lay out. */
  letter() {
    const { drawnScale, cell } = this;
    const band = (y) => Math.floor(y / cell / NUMBER_BAND);
    const half = this.size.height / this.scale / 2;
    const [first, last, close] = [band(this.y - half), band(this.y + half), drawnScale * cell >= NUMBERED_SQUARE];
    for (const text of this.numberRows) {
      const own = band(text.getAttribute("y"));
      text.classList.toggle("is-shown", close && own >= first && own <= last);
    }
    for (const names of this.sheet.querySelectorAll(".map-place-names [font-size]")) {
      names.classList.toggle("is-shown", names.getAttribute("font-size") * drawnScale >= READABLE_NAME);
    }
  }
}

class CampaignMap {
  #fingers = new Map();
  #dragged = false;
  #pinched = false;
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
    const button = (name, d, action) => {
      const label = this.#label(name);
      const element = html("button", { type: "button", "aria-label": label, title: label }, icon(d));
      element.addEventListener("click", action);
      return element;
    };
    const zoomOut = button("zoom-out", "M4 10h12", () => this.camera.zoom(1 / ZOOM_STEP));
    const zoomIn = button("zoom-in", "M4 10h12M10 4v12", () => this.camera.zoom(ZOOM_STEP));
    const fit = button("fit", "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4", () => this.camera.look(this.camera, 0));
    const name = `${this.sheet.getAttribute("aria-label")}. ${this.#label("keys")}`;
    this.view = html("div", { class: "map-view", tabindex: 0, role: "application", "aria-label": name });
    this.status = html("span", { class: "map-status", "aria-live": "polite" });
    this.hints = svg("g", { class: "map-hints" });
    this.route = svg("g", { class: "map-route" });

    // A page restored from htmx's history already has a dead copy of all this.
    for (const old of this.root.querySelectorAll(".map-view, .map-bar, .map-hints, .map-route")) old.remove();
    this.realms = new RealmView(this.sheet, (label) => this.#label(label), (realm) => this.showOnly(realm));
    const controls = [this.realms.chooser, this.realms.toggle, zoomOut, zoomIn, fit];
    this.root.prepend(this.view, html("div", { class: "map-bar" }, this.status, ...controls));
    this.view.append(html("div", { class: "map-slide" }, this.sheet));
    this.sheet.append(this.route);
    this.#layerHints();

    this.camera = new Camera(this.view, this.sheet, this.places.cell, () => {
      const { x, y, scale, most, fitted } = this.camera;
      this.view.classList.toggle("is-zoomed", !fitted);
      this.realms.zoomed(scale * this.places.cell);
      for (const [each, spent] of [[zoomOut, fitted], [fit, fitted], [zoomIn, scale >= most]]) {
        each.setAttribute("aria-disabled", spent);
      }
      if (this.root.id) lastViews.set(this.root.id, { x, y, scale: fitted ? 0 : scale, focus: this.root.dataset.focus });
    });
  }

  /** Highlights colour the ground, under the pieces. */
  #layerHints() {
    this.sheet.querySelector(".map-constructions").before(this.hints);
  }

  #listen() {
    const on = (type, handler, options) => this.view.addEventListener(type, handler, options);
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel"]) on(type, (event) => this.#lift(event));
    // Taps come from the pointer, because browsers drop a click that follows a flick. Cancelling the click keeps it
    // from landing on whatever the tap brings up.
    on("touchend", (event) => event.cancelable && event.preventDefault());
    on("keydown", (event) => this.#key(event));
    on("focus", () => this.view.matches(":focus-visible") && this.#moveCursor(0, 0));
    // Two fingers belong to the map even while one would scroll the page.
    on("touchmove", (event) => event.targetTouches.length > 1 && event.cancelable && event.preventDefault());
    on("wheel", (event) => this.#wheel(event), { passive: false });
  }

  #press({ pointerId, button, clientX: x, clientY: y }) {
    if (button !== 0) return;
    this.#dragged = this.#pinched = this.#fingers.size > 0;
    this.#painted = null;
    this.#fingers.set(pointerId, { x, y });
    this.view.setPointerCapture(pointerId);
  }

  #move({ pointerId, clientX: x, clientY: y }) {
    const { camera } = this;
    const from = this.#fingers.get(pointerId);
    if (!from || (!this.#dragged && Math.hypot(x - from.x, y - from.y) < TAP_SLOP)) return;
    this.#dragged = true;
    this.view.classList.add("is-dragged");
    this.#fingers.set(pointerId, { x, y });
    const other = [...this.#fingers].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const span = (finger) => Math.max(1, Math.hypot(finger.x - other.x, finger.y - other.y));
      camera.zoom(span({ x, y }) / span(from), camera.pointAt((from.x + other.x) / 2, (from.y + other.y) / 2));
      camera.pan((x - from.x) / 2, (y - from.y) / 2);
    } else if (this.root.hasAttribute("data-paint") && !this.#pinched) {
      this.#paint(camera.pointAt(from.x, from.y), camera.pointAt(x, y));
    } else {
      camera.pan(x - from.x, y - from.y);
    }
  }

  #lift({ type, pointerId }) {
    const finger = this.#fingers.get(pointerId);
    this.#fingers.delete(pointerId);
    this.view.classList.remove("is-dragged");
    if (finger && type === "pointerup" && !this.#dragged) {
      this.#tap(this.places.at(this.camera.pointAt(finger.x, finger.y)));
    }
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

  #wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return; // a plain wheel scrolls the page; a touchpad's pinch sets ctrlKey
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 16 : 1);
    this.camera.zoom(Math.exp(-clamp(pixels, -30, 30) / 100), this.camera.pointAt(event.clientX, event.clientY));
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
