// The quick tracker. What follows "#" in the address is the open game's key.

import { addresses, byId, say, write } from "./tracker_dom.js";
import { Game } from "./tracker_game.js";
import { isKey, Sheet } from "./tracker_sheet.js";
import { showStart } from "./tracker_start.js";
import { keepInStep } from "./tracker_sync.js";
import { closeGame, showGame } from "./tracker_table.js";

const link = byId("share").querySelector(".copy-link input");
let game = null;
let stopSyncing = () => {};

function showOnly(screen) {
  for (const id of ["start", "awaited", "game"]) byId(id).hidden = id !== screen;
}

function draw() {
  if (!game) return;
  showOnly(game.sheet.exists ? "game" : "awaited");
  if (!game.sheet.exists) return;
  game.dropPlayedCards();
  showGame(game);
}

function report(state, reason) {
  byId("sync").dataset.state = state;
  write(byId("sync"), say(state, { reason }));
}

function follow() {
  const key = location.hash.slice(1);
  if (key === "main") return history.replaceState(null, "", game ? `#${game.sheet.key}` : location.pathname); // the skip link
  stopSyncing();
  closeGame();
  for (const next of document.querySelectorAll("#language [name=next]")) next.value = location.pathname + location.hash;
  game = isKey(key) ? new Game(new Sheet(key)) : null;
  byId("broken-link").hidden = !key || Boolean(game);
  scrollTo(0, 0);
  if (!game) {
    showOnly("start");
    return showStart();
  }
  link.value = link.defaultValue + location.hash;
  game.sheet.addEventListener("change", draw);
  report("sending");
  stopSyncing = keepInStep(game.sheet, addresses.games, report);
  draw();
}

const guardSecondTap = () => document.dispatchEvent(new Event("screenchange"));
for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", guardSecondTap);
addEventListener("hashchange", guardSecondTap);
addEventListener("hashchange", follow);
addEventListener("storage", ({ newValue }) => {
  if (newValue === null && game?.sheet.exists && !game.sheet.isKept) return location.replace(location.pathname); // another tab signed out
  game?.sheet.load();
  draw();
});
follow();
