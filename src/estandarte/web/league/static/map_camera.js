// Panning and zooming a drawn sheet inside its view.

import { html, icon } from "./map_elements.js";

export const ZOOM_STEP = 1.6;
const NUMBERED_SQUARE = 42; // pixels to a square: large enough to read its number,
const LARGEST_SQUARE = 120; // and as close as the map goes
const READABLE_NAME = 7.5; // pixels
const OPENING_DENSITY = 0.5; // a picture's pixels to the screen's, until its reader zooms: the first load stays light
const NUMBER_BAND = 20; // rows

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Which part of the sheet is in view: the point at the middle, and pixels to a unit. */
export class Camera {
  constructor(view, sheet, cell, onMove) {
    Object.assign(this, { view, sheet, cell, onMove, box: sheet.viewBox.baseVal, x: 0, y: 0, scale: 0, fitted: true });
    this.covered = { top: 0, bottom: 0 };
    this.numberRows = sheet.querySelectorAll(".map-numbers text");
    view.style.aspectRatio = `${this.box.width} / ${this.box.height}`;
  }

  /** The part of the view that nothing covers. */
  get size() {
    const [view, { top, bottom }] = [this.view.getBoundingClientRect(), this.covered];
    return { left: view.left, top: view.top + top, width: view.width, height: Math.max(0, view.height - top - bottom) };
  }

  /** Something lies over that many pixels at the view's top and bottom. The drawing stays where it is. */
  cover(top, bottom) {
    const shift = (top - this.covered.top - (bottom - this.covered.bottom)) / 2;
    if (this.scale) this.y += shift / this.scale;
    this.covered = { top, bottom };
    this.letter();
  }

  /** Move, and zoom out, no more than it takes to show those points with some room around them. True if it did. */
  reveal(points, leastScale = 0) {
    const [size, room] = [this.size, this.cell * 0.7];
    if (!size.height || points.every((point) => this.shows(point))) return false;
    const [xs, ys] = ["x", "y"].map((axis) => points.map((point) => point[axis]));
    const [left, right, top, bottom] = [Math.min(...xs) - room, Math.max(...xs) + room, Math.min(...ys) - room, Math.max(...ys) + room];
    const fitting = Math.min(size.width / (right - left), size.height / (bottom - top));
    const scale = Math.min(this.scale, Math.max(fitting, leastScale));
    const nearest = (middle, from, to, pixels) => {
      const ends = [to - pixels / 2 / scale, from + pixels / 2 / scale];
      return clamp(middle, Math.min(...ends), Math.max(...ends));
    };
    this.look({ x: nearest(this.x, left, right, size.width), y: nearest(this.y, top, bottom, size.height) }, scale);
    return true;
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
    this.isZoomedByHand = true;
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
    this.view.classList.toggle("is-zoomed", !this.fitted);
    this.onMove();
  }

  #place(drawnScale) {
    const { box, size, scale } = this;
    const left = Math.round(size.width / 2 - (this.x - box.x) * scale);
    const top = Math.round(this.covered.top + size.height / 2 - (this.y - box.y) * scale);
    this.drawnScale = drawnScale;
    this.sheet.parentElement.style.width = `${box.width * drawnScale}px`;
    this.sheet.parentElement.style.transform = `translate(${left}px, ${top}px) scale(${scale / drawnScale})`;
    this.letter();
    if (drawnScale === scale) this.sharpen();
  }

  /** A picture's larger copies are fetched only on zooming in, and each is shown once it has come. */
  sharpen() {
    const image = this.sheet.querySelector("image[data-sharper]");
    if (!image || this.fitted) return;
    const density = this.isZoomedByHand ? Math.min(devicePixelRatio, 2) : OPENING_DENSITY;
    const pixels = Math.max(image.width.baseVal.value, image.height.baseVal.value) * this.scale * density;
    const copies = image.dataset.sharper.split(",").map((copy) => copy.split(" "));
    const [side, address] = copies.findLast(([due]) => pixels > due) ?? [];
    if (!address || Number(side) <= (image.dataset.fetched ?? 0)) return;
    image.dataset.fetched = side;
    const copy = Object.assign(new Image(), { src: address });
    copy.onload = () => image.dataset.fetched === side && image.setAttribute("href", address);
    copy.onerror = () => delete image.dataset.fetched;
  }

  /** Numbers only around the view, a band at a time: a huge map has more digits than a browser can lay out. */
  letter() {
    const { drawnScale, cell } = this;
    const band = (y) => Math.floor(y / cell / NUMBER_BAND);
    const half = (this.size.height / 2 + this.covered.top) / this.scale;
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

function barButton(label, d, action) {
  const button = html("button", { type: "button", "aria-label": label, title: label }, icon(d));
  button.addEventListener("click", action);
  return button;
}

/** Out, in and the whole map. Call `refresh` when the camera has moved. */
export function zoomButtons(camera, labelOf) {
  const zoomOut = barButton(labelOf("zoom-out"), "M4 10h12", () => camera().zoom(1 / ZOOM_STEP));
  const zoomIn = barButton(labelOf("zoom-in"), "M4 10h12M10 4v12", () => camera().zoom(ZOOM_STEP));
  const fit = barButton(labelOf("fit"), "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4", () => camera().look(camera(), 0));
  const refresh = () => {
    const { scale, most, fitted } = camera();
    for (const [each, spent] of [[zoomOut, fitted], [fit, fitted], [zoomIn, scale >= most]]) {
      each.setAttribute("aria-disabled", spent);
    }
  };
  return { buttons: [zoomOut, zoomIn, fit], refresh };
}
