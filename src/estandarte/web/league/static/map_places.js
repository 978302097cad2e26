// Where the places are, in the sheet's own units, as the server drew them. Nothing here knows what shape they have.

const pen = document.createElement("canvas").getContext("2d");

export class Places {
  #centres = [];
  #outlines;

  constructor({ steps, outlines, cell }) {
    let [x, y] = [0, 0];
    for (const step of steps.split(",")) {
      const [east, south] = step.split(" ").map(Number);
      this.#centres.push({ x: (x += east), y: (y += south) });
    }
    this.#outlines = outlines.split(",").map((d) => {
      const reach = Math.max(...d.match(/\d+/g).map(Number));
      return { d, reach, path: new Path2D(d) };
    });
    this.cell = Number(cell);
    this.count = this.#centres.length;
  }

  has(square) {
    return Number.isInteger(square) && square >= 1 && square <= this.count;
  }

  centre(square) {
    return this.#centres[square - 1];
  }

  /** Path data around the place's centre. */
  outline(square) {
    return this.#outline(square - 1).d;
  }

  at({ x, y }) {
    const index = this.#centres.findIndex((centre, i) => {
      const [east, south, { reach, path }] = [x - centre.x, y - centre.y, this.#outline(i)];
      return Math.abs(east) <= reach && Math.abs(south) <= reach && pen.isPointInPath(path, east, south);
    });
    return index + 1 || null;
  }

  /** The nearest place that way, by an arrow key. The same one, at the edge. */
  towards(square, east, south) {
    const from = this.centre(square);
    let [best, least] = [square, Infinity];
    this.#centres.forEach(({ x, y }, i) => {
      const along = (x - from.x) * east + (y - from.y) * south;
      const aside = Math.abs((x - from.x) * south + (y - from.y) * east);
      const cost = along + 1.2 * aside + Math.abs(i + 1 - square) / this.count; // of two alike, the nearer in number
      if (along > 0 && aside <= 1.5 * along && cost < least) [best, least] = [i + 1, cost];
    });
    return best;
  }

  #outline(index) {
    return this.#outlines[index % this.#outlines.length];
  }
}
