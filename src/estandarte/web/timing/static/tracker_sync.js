// Keeps a sheet and the site's copy alike. There is no queue to lose: whatever is newer here than there is sent.

import { account, keptSheets, newerCells } from "./tracker_sheet.js";

const EVERY_MS = 2000;
const PATIENCE_MS = 8000;

class Refused extends Error {}

export async function ask(address, fields) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1];
  const post = fields && { method: "POST", body: new URLSearchParams(fields), headers: { "X-CSRFToken": token } };
  const response = await fetch(address, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 400) throw new Refused((await response.json()).reason);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

// Sends each game that the site may lack a part of, and lists a guest's for this account. True if all of them arrived.
export async function sendKeptSheets(gamesAddress) {
  const send = ({ key, cells, isOwn }) => ask(isOwn ? gamesAddress : `${gamesAddress}${key}/`, { key, cells: JSON.stringify(cells) });
  const isUnsent = ({ exists, own, changedAt }) => exists && (!own.listedFor || own.sentUpTo < changedAt);
  const outcomes = await Promise.allSettled(keptSheets().filter(isUnsent).map(send));
  return outcomes.every(({ status }) => status === "fulfilled");
}

// `report` is told "saved", "sending", "apart", or "refused" with the reason. Returns a function that stops it.
export function keepInStep(sheet, gamesAddress, report) {
  const address = `${gamesAddress}${sheet.key}/`;
  let theirs = null; // the site's copy, unless the last try failed
  let isBusy = false;
  let isStopped = false;
  const unsent = () => newerCells(sheet.cells, theirs);
  const hasAny = (cells) => Object.keys(cells).length > 0;

  function receive(cells) {
    theirs = cells;
    if (hasAny(newerCells(cells, sheet.cells))) sheet.merge(cells);
  }

  async function exchange() {
    if (!theirs || !hasAny(unsent())) receive(await ask(address));
    if (sheet.exists && !(sheet.own.listedFor === account && hasAny(theirs))) {
      receive(await ask(gamesAddress, { key: sheet.key, cells: JSON.stringify(unsent()) }));
      sheet.merge({}, { listedFor: account });
    }
    while (hasAny(unsent())) receive(await ask(address, { cells: JSON.stringify(unsent()) }));
    if (sheet.own.sentUpTo < sheet.changedAt) sheet.merge({}, { sentUpTo: sheet.changedAt });
  }

  async function step() {
    if (theirs && hasAny(unsent())) report("sending");
    if (isBusy) return;
    isBusy = true;
    let outcome = ["saved"];
    try {
      await exchange();
    } catch (error) {
      theirs = null;
      outcome = error instanceof Refused ? ["refused", error.message] : ["apart"];
    }
    isBusy = false;
    if (!isStopped) report(...outcome);
  }

  const stepIfInView = () => document.hidden || step();
  const timer = setInterval(stepIfInView, EVERY_MS);
  sheet.addEventListener("written", step);
  document.addEventListener("visibilitychange", stepIfInView);
  step();
  return () => {
    isStopped = true;
    clearInterval(timer);
    document.removeEventListener("visibilitychange", stepIfInView);
  };
}
