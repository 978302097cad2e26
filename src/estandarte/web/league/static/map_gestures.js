// What fingers and a mouse do to a view: taps, drags, pinches and the wheel. Points are in the sheet's units.

import { clamp } from "./map_camera.js";

const TAP_SLOP = 8; // pixels that a finger may wander and still be tapping

export class Gestures {
  #fingers = new Map();
  #dragged = false;
  #held = null;

  /** A drag pans, unless `grab(point)` gives it something with `move(from, to)`, and perhaps `drop(at)` and `cancel()`. */
  constructor(view, camera, { tap, grab }) {
    Object.assign(this, { view, camera, tap, grab });
    const on = (type, handler) => view.addEventListener(type, handler, { passive: false });
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel"]) on(type, (event) => this.#lift(event));
    // Taps come from the pointer, because browsers drop a click that follows a flick. Cancelling the click keeps it
    // from landing on whatever the tap brings up.
    on("touchend", (event) => event.cancelable && event.preventDefault());
    // Two fingers, or one that holds something, belong to the map even while one would scroll the page.
    on("touchmove", (event) => (this.#held || event.targetTouches.length > 1) && event.cancelable && event.preventDefault());
    on("wheel", (event) => this.#wheel(event));
  }

  #press({ pointerId, button, clientX: x, clientY: y }) {
    if (button !== 0) return;
    this.#dragged = this.#fingers.size > 0;
    this.#held?.cancel?.();
    this.#held = (!this.#dragged && this.grab(this.camera.pointAt(x, y))) || null;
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
    } else if (this.#held) {
      this.#held.move(camera.pointAt(from.x, from.y), camera.pointAt(x, y));
    } else {
      camera.pan(x - from.x, y - from.y);
    }
  }

  #lift({ type, pointerId }) {
    const [finger, held] = [this.#fingers.get(pointerId), this.#held];
    this.#fingers.delete(pointerId);
    this.#held = null;
    this.view.classList.remove("is-dragged");
    if (!finger || type === "pointercancel") held?.cancel?.();
    else if (this.#dragged) held?.drop?.(this.camera.pointAt(finger.x, finger.y));
    else this.tap(this.camera.pointAt(finger.x, finger.y));
  }

  #wheel(event) {
    // A plain wheel scrolls the page, if there is one to scroll. A touchpad's pinch sets ctrlKey.
    if (!event.ctrlKey && !event.metaKey && !this.view.closest(".map-screen")) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 16 : 1);
    this.camera.zoom(Math.exp(-clamp(pixels, -30, 30) / 100), this.camera.pointAt(event.clientX, event.clientY));
  }
}
