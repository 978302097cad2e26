// Draws the regions that the server has worked out.

import { svg } from "../league/map_elements.js";
import { mark } from "./stage.js";

const ROOM_FOR_A_DOT = 34; // pixels of a side, on the screen

export const pathOf = (points) => `M${points.join(" ")}z`;

export function drawRegions(stage, regions, chosen, showsNeighbours) {
  const beside = new Set(showsNeighbours ? chosen?.neighbours : []);
  const drawn = regions.filter((region) => region.outline);
  const shapeOf = (region, className) => svg("path", { d: pathOf(region.outline), class: className });
  const classOf = (region, index) => (beside.has(index + 1) ? "is-beside" : region.is_land ? "" : "is-water");
  const links = drawn.flatMap(({ pin, neighbours }, index) =>
    neighbours.filter((other) => other > index + 1).map((other) => `M${pin} ${regions[other - 1].pin}`),
  );
  stage.lines.replaceChildren(
    svg("path", { d: drawn.map((region) => pathOf(region.outline)).join(""), class: "casing" }),
    ...drawn.map((region, index) => shapeOf(region, classOf(region, index))),
    ...(chosen?.outline ? [shapeOf(chosen, "is-chosen")] : []),
    svg("path", { d: links.join(""), class: "link casing" }),
    svg("path", { d: links.join(""), class: "link" }),
  );
  stage.marks.replaceChildren(...regions.map((region, index) => pinOf(region, index + 1, region === chosen)));
}

function pinOf({ pin, name, is_home }, number, isChosen) {
  return mark(
    pin,
    `pin ${is_home ? "is-home" : ""} ${isChosen ? "is-chosen" : ""}`,
    is_home ? svg("rect", { x: -10, y: -10, width: 20, height: 20, rx: 2 }) : svg("circle", { r: 9.5 }),
    svg("text", { class: "number", y: 4 }, number),
    svg("text", { class: "name", y: 22 }, name ?? ""),
  );
}

/** Each corner of an outline, and a dot on each side that has room for one. `index` is where it goes among the corners. */
export function handlesOf(stage, outline) {
  return outline.flatMap((corner, index) => {
    const side = [outline.at(index - 1), corner];
    const dot = { at: corner.map((at, axis) => (at + side[0][axis]) / 2), index, side };
    return [{ at: corner, index }, ...(stage.distance(...side) >= ROOM_FOR_A_DOT ? [dot] : [])];
  });
}

export function drawHandles(stage, outline) {
  const handles = handlesOf(stage, outline);
  stage.marks.append(...handles.map(({ at, side }) => mark(at, "corner", svg("circle", { r: side ? 3 : 6.5 }))));
}
