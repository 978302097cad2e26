// A picture to draw over, with the map's own panning and zooming. Points are [x, y], in the picture's pixels.

import { Camera, zoomButtons } from "../league/map_camera.js";
import { html, svg } from "../league/map_elements.js";
import { Gestures } from "../league/map_gestures.js";

const REACH = 20; // pixels on the screen within which a finger takes hold of a mark
const CELLS_ACROSS = 40; // sets how close the zoom goes

/** A mark that keeps its size at any zoom. */
export const mark = ([x, y], className, ...parts) =>
  svg("g", { transform: `translate(${x} ${y})`, class: className }, svg("g", {}, ...parts));

export class Stage {
  /** `grab(point)` gives nothing, to pan, or an object whose `move(point)`, `drop(point)` and `cancel()` follow a drag. */
  constructor(root, { tap, grab, zoomed = () => {} }) {
    const sheet = root.querySelector(".map-sheet");
    const view = html("div", { class: "map-view" }, html("div", { class: "map-slide" }, sheet));
    const { width, height } = sheet.viewBox.baseVal;
    this.size = [width, height];
    this.lines = sheet.querySelector(".stage-lines");
    this.marks = sheet.querySelector(".stage-marks");
    this.status = html("span", { class: "map-status", "aria-live": "polite" });

    const zoom = zoomButtons(() => this.camera, (name) => root.getAttribute(`data-label-${name}`));
    root.append(view, html("div", { class: "map-bar" }, this.status, ...zoom.buttons));
    this.camera = new Camera(view, sheet, Math.max(width, height) / CELLS_ACROSS, () => {
      zoom.refresh();
      this.marks.style.setProperty("--unit", 1 / this.camera.scale);
      zoomed(this);
    });
    const isInside = ({ x, y }) => x >= 0 && y >= 0 && x <= width && y <= height;
    const within = ({ x, y }) => [x, y].map((at, axis) => Math.min(Math.max(Math.round(at), 0), this.size[axis]));
    const hold = (point) => {
      const held = grab(within(point));
      return held && { move: (_from, to) => held.move(within(to)), drop: (at) => held.drop(within(at)), cancel: held.cancel };
    };
    new Gestures(view, this.camera, { tap: (point) => isInside(point) && tap(within(point)), grab: hold });
    new ResizeObserver(() => this.camera.look(this.camera)).observe(view);
  }

  /** On the screen. */
  distance([x, y], [otherX, otherY]) {
    return Math.hypot(x - otherX, y - otherY) * this.camera.scale;
  }

  /** Of the things that a finger there would touch, the closest. */
  nearest(point, things, placeOf, reach = REACH) {
    const away = (thing) => this.distance(point, placeOf(thing));
    return things.filter((thing) => away(thing) <= reach).sort((one, other) => away(one) - away(other))[0];
  }
}
