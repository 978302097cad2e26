// The sheet over a map that fills the screen. It shows what is to be decided, and opens further for the rest.

const SETTLE_MS = 450;
const SWIPE = 24; // pixels

export class BottomSheet {
  #inView = [];
  #covered = 0;
  #settling = null;

  constructor(map) {
    this.map = map;
    this.element = document.getElementById("bottom-sheet");
    this.body = document.getElementById("sheet-body");
    this.toggle = document.getElementById("sheet-toggle");
    this.toggle.addEventListener("click", () => this.open(!this.isOpen));
    this.body.addEventListener("click", ({ target }) => {
      if (!target.closest("[data-opens-sheet]")) return;
      this.open(true);
      this.keepFocus();
    });
    this.#listenForSwipes();
    // A form that came back with a fault has its section open.
    this.open(Boolean(this.body.querySelector("details[open]")));
    this.#cover();
    const sizes = new ResizeObserver(() => this.keepInView(this.#inView));
    const screen = this.element.parentElement;
    const watch = () => [...screen.children].forEach((part) => sizes.observe(part));
    new MutationObserver(watch).observe(screen, { childList: true }); // a notice that there is no signal comes later
    watch();
  }

  get isOpen() {
    return this.toggle.getAttribute("aria-expanded") === "true";
  }

  open(isOpen) {
    this.toggle.setAttribute("aria-expanded", isOpen);
    this.element.classList.toggle("is-open", isOpen);
    this.body.scrollTop = 0;
  }

  /** Call when the button just pressed has been folded away, so that a keyboard carries on from the sheet's top. */
  keepFocus() {
    this.toggle.focus({ preventScroll: true });
  }

  /** Keep these squares clear of the sheet as it grows, and for now show those `around` too. True if the map moved. */
  keepInView(squares, around = []) {
    this.#inView = squares;
    this.#cover();
    const isFramed = around.length > 0 && this.map.frame([...squares, ...around]);
    return this.map.reveal(squares) || isFramed;
  }

  /** Call when a tap on the map has been answered. The next may be on its way, aimed at the screen as it was. */
  answerTap(squares, around = []) {
    const covered = this.#covered;
    const hasMoved = this.keepInView(squares, around);
    if (!hasMoved && this.#covered <= covered) return;
    const { classList } = this.element.parentElement;
    classList.add("is-settling");
    classList.toggle("has-moved", hasMoved);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => classList.remove("is-settling", "has-moved"), SETTLE_MS);
  }

  /** Messages lie over the map too. On a desk they and the sheet are beside it. */
  #cover() {
    const { root } = this.map;
    const area = root.getBoundingClientRect();
    const over = [...root.parentElement.querySelectorAll(":scope > :not(.map, h1)")]
      .map((part) => part.getBoundingClientRect())
      .filter(({ height, left }) => height && left < area.right - 1);
    this.#covered = Math.max(0, ...over.map(({ top }) => area.bottom - top));
    this.map.cover(root.querySelector(".map-bar").getBoundingClientRect().bottom - area.top, this.#covered);
  }

  #listenForSwipes() {
    let start = null;
    const on = (type, handler) => this.element.addEventListener(type, handler, { passive: true });
    on("touchstart", ({ touches: [{ clientX, clientY }] }) => (start = this.body.scrollTop > 0 ? null : { clientX, clientY }));
    on("touchend", ({ changedTouches: [{ clientX, clientY }] }) => {
      if (!start) return;
      const up = start.clientY - clientY;
      const isSwipe = Math.abs(up) > Math.max(SWIPE, Math.abs(start.clientX - clientX));
      if (isSwipe && up > 0 !== this.isOpen) this.open(up > 0);
    });
  }
}
