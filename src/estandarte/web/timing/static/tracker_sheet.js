// A game's sheet as this phone has it. timing/tracker.py names the cells, and merges them by the same rule.

const PREFIX = "tracked game ";
const KEPT_GAMES = 50;

export const { account } = document.body.dataset;

const random = (count) => [...crypto.getRandomValues(new Uint32Array(count))];
const [writer] = random(1);

const isNewer = ([time, by], other) => !other || time > other[0] || (time === other[0] && by > other[1]);
export const newerCells = (cells, than) => Object.fromEntries(Object.entries(cells).filter(([name, cell]) => isNewer(cell, than[name])));
export const newKey = () => random(4).map((part) => part.toString(16).padStart(8, "0")).join("");
export const isKey = (text) => /^[0-9a-f]{32}$/.test(text);

export class Sheet extends EventTarget {
  cells = {};
  // What only this phone knows. Whoever opens a game that they did not start is taken for the second player.
  own = {
    side: 1,
    hand: [],
    listedFor: null, // the account on whose list the site has it, or "" for a guest
    sentUpTo: 0, // its `changedAt` when the site last had all of it
  };

  constructor(key) {
    super();
    this.key = key;
    this.load();
  }

  get(name, otherwise = 0) {
    return this.cells[name]?.[2] ?? otherwise;
  }

  // The rest of each name that begins so, the latest written first.
  under(start) {
    const names = Object.keys(this.cells).filter((name) => name.startsWith(start));
    return names.sort((one, other) => this.cells[other][0] - this.cells[one][0]).map((name) => name.slice(start.length));
  }

  get exists() {
    return "edition" in this.cells;
  }

  get isKept() {
    return PREFIX + this.key in localStorage;
  }

  // An account's games are not for whoever uses the phone next.
  get isOwn() {
    return !this.own.listedFor || this.own.listedFor === account;
  }

  get changedAt() {
    return Math.max(0, ...Object.values(this.cells).map(([time]) => time));
  }

  // Later than all that this phone has seen, even if the other's clock is fast.
  get now() {
    return Math.max(Date.now(), this.changedAt + 1);
  }

  // Ids sort in the order in which the models were added.
  newModelIds(count) {
    const start = this.now.toString(36).padStart(10, "0") + writer.toString(36).padStart(7, "0");
    return Array.from({ length: count }, (_, index) => start + String(index).padStart(2, "0"));
  }

  set(values, own = {}) {
    const time = this.now;
    this.merge(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, [time, writer, value]])), own);
    this.dispatchEvent(new Event("written"));
  }

  merge(cells, own = {}) {
    this.load(); // another tab may have written
    Object.assign(this.cells, newerCells(cells, this.cells));
    Object.assign(this.own, own);
    localStorage.setItem(PREFIX + this.key, JSON.stringify({ cells: this.cells, own: this.own }));
    this.dispatchEvent(new Event("change"));
  }

  load() {
    const stored = JSON.parse(localStorage.getItem(PREFIX + this.key)) ?? { cells: {} };
    Object.assign(this.cells, newerCells(stored.cells, this.cells));
    Object.assign(this.own, stored.own);
  }
}

export const latestFirst = (sheets) => sheets.sort((one, other) => other.changedAt - one.changedAt);

export function keptSheets() {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  return latestFirst(names.map((name) => new Sheet(name.slice(PREFIX.length))));
}

export function forgetSheets(spared = 0) {
  for (const { key } of keptSheets().slice(spared)) localStorage.removeItem(PREFIX + key);
}

export const forgetOldSheets = () => forgetSheets(KEPT_GAMES);
