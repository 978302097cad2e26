// The tracker with no game open: the list of games, and the form for a new one.

import { dropDraft } from "../offline/drafts.js";
import { addresses, byId, drawList, part, readCrewBox, say, sideName, write } from "./tracker_dom.js";
import { editions, Game, SIDES } from "./tracker_game.js";
import { forgetOldSheets, isKey, keptSheets, latestFirst, newerCells, newKey, Sheet } from "./tracker_sheet.js";
import { ask } from "./tracker_sync.js";

const IN_VIEW = 3;
const form = byId("new-game");
const boxes = SIDES.map((side) => form.elements[`crew${side}`]);

const ownSheets = () => keptSheets().filter((sheet) => sheet.isOwn);

function drawGame(row, sheet) {
  const points = SIDES.map((side) => sheet.get(`side/${side}/points`)).join("–");
  const day = new Date(sheet.changedAt).toLocaleDateString(document.documentElement.lang, { day: "numeric", month: "long" });
  part(row, "link").href = `#${sheet.key}`;
  write(part(row, "link"), SIDES.map((side) => sideName(sheet, side)).join(" – "));
  write(part(row, "stage"), [say("turn", { turn: sheet.get("turn", 1) }), points, editions[sheet.get("edition")].name, day].join(" · "));
}

function drawGames(sheets) {
  const games = latestFirst(sheets.filter((sheet) => sheet.exists)).map((sheet) => [sheet.key, sheet]);
  byId("own-games").hidden = !games.length;
  byId("earlier-games").hidden = games.length <= IN_VIEW;
  drawList(byId("latest-list"), "game-row", new Map(games.slice(0, IN_VIEW)), drawGame);
  drawList(byId("earlier-list"), "game-row", new Map(games.slice(IN_VIEW)), drawGame);
}

export async function showStart() {
  for (const box of boxes) readCrewBox(box);
  drawGames(ownSheets());
  // An account's games from its other devices are listed, but kept here only once they are opened.
  const listed = await ask(addresses.games).catch(() => ({}));
  const sheets = new Map(ownSheets().map((sheet) => [sheet.key, sheet]));
  for (const [key, cells] of Object.entries(listed)) {
    if (!sheets.has(key)) sheets.set(key, new Sheet(key));
    Object.assign(sheets.get(key).cells, newerCells(cells, sheets.get(key).cells));
  }
  drawGames([...sheets.values()]);
}

for (const box of boxes) box.addEventListener("input", () => readCrewBox(box));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (isKey(location.hash.slice(1))) return; // a second tap
  const sheet = new Sheet(newKey());
  const values = { edition: Number(form.elements.edition.value) };
  for (const side of SIDES) {
    values[`side/${side}/name`] = form.elements[`name${side}`].value.trim();
    values[`side/${side}/stones`] = Number(form.elements[`stones${side}`].value);
    Object.assign(values, new Game(sheet).cellsForModels(side, readCrewBox(boxes[side])));
  }
  sheet.set(values, { side: 0 });
  forgetOldSheets();
  dropDraft(form);
  location.hash = sheet.key;
});
