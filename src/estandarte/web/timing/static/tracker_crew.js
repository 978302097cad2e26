// Reads a pasted crew: a model on each line, with its health if the player wants. It is here, and not on the site,
// because a game must be able to start with no signal.

const BULLET = /^(?:[-–—*•·]|\d+[.)](?=\s))\s*/;
const COPIES = /^(\d+)\s*[x×]\s+|\s+[x×]\s*(\d+)(?=$|[\s,;:(])/i;
const MARKED_HEALTH = /^(.*?\S)\s*(?:[,;:]\s*(\d+)|\((\d+)\))$/;
const BARE_NUMBER = /^(.*?\S) (\d+)$/;

export class BadCrew extends Error {
  constructor(code, details) {
    super(code);
    this.details = details;
  }
}

const isHeading = (line) => line.trimEnd().endsWith(":");
const isIndented = (line) => /^\s/.test(line);

// Where models are indented under headings, as list builders write them, the other lines are titles and totals.
function modelLines(text) {
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({ line, number: index + 1 })).filter(({ line }) => /[\p{L}\p{N}]/u.test(line));
  const headings = lines.flatMap(({ line }, index) => (isHeading(line) ? [lines[index + 1]?.line ?? ""] : []));
  const isOutline = headings.length > 0 && headings.every((next) => isIndented(next) || isHeading(next) || !next);
  const models = lines.filter(({ line }) => !isHeading(line));
  return isOutline && models.some(({ line }) => isIndented(line)) ? models.filter(({ line }) => isIndented(line)) : models;
}

function readLine(line, earlier) {
  const plain = line.trim().replace(/\t+/g, ", ").replace(/[\s\p{Cc}]+/gu, " ").trim().replace(BULLET, "");
  const [, before, after] = plain.match(COPIES) ?? [];
  const copies = Number(before ?? after ?? 1);
  const rest = plain.replace(COPIES, "");
  const marked = rest.match(MARKED_HEALTH);
  if (marked) return { name: marked[1], health: Number(marked[2] ?? marked[3]), copies };
  const [, name, number] = rest.match(BARE_NUMBER) ?? [];
  if (!name) return { name: rest, health: 0, copies };
  // "Guard 1", and "Guard 2" after one guard, are the models' numbers.
  const namesakes = earlier.filter((model) => model.name.replace(/ \d+$/, "") === name);
  if (Number(number) === namesakes.length + 1) return { name: rest, health: namesakes[0]?.health ?? 0, copies };
  return { name, health: Number(number), copies };
}

// Gives the new models as { name, health }, with 0 for an unknown health. Namesakes are numbered.
export function readCrew(text, limits, present = []) {
  const crew = [...present];
  for (const { line, number } of modelLines(text)) {
    const { name, health, copies } = readLine(line, crew);
    if (health > limits.count) throw new BadCrew("tooHealthy", { line: number, limit: limits.count });
    if (crew.length + copies > limits.models) throw new BadCrew("tooMany", { line: number, limit: limits.models });
    for (let copy = 0; copy < copies; copy++) {
      let free = name;
      for (let count = 2; crew.some((model) => model.name === free); count++) free = `${name} ${count}`;
      if (free.length > limits.name) throw new BadCrew("tooLong", { line: number, limit: limits.name });
      crew.push({ name: free, health });
    }
  }
  return crew.slice(present.length);
}
