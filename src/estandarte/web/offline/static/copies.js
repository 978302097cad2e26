// Has the worker keep the marked pages, and says how old a kept page is.

import { ask, isCopy, part, showAtTop, tell } from "./device.js";

const UNITS = [["day", 86_400_000], ["hour", 3_600_000], ["minute", 60_000], ["second", 1000]];
const isKept = () => document.querySelector("[data-keep-offline]:not(a)");

function showAge() {
  const notice = part("copy");
  const keptAt = new Date(Number(document.body.dataset.keptAt));
  const time = Object.assign(notice.querySelector("time"), { dateTime: keptAt.toISOString() });
  const update = () => {
    const age = Math.max(1000, Date.now() - keptAt);
    const [unit, length] = UNITS.find(([, length]) => age >= length);
    time.textContent = new Intl.RelativeTimeFormat(document.documentElement.lang).format(-Math.floor(age / length), unit);
  };
  update();
  setInterval(update, 30_000);
  showAtTop(notice);
}

async function listKeptPages(section) {
  for (const { path, head } of await ask("keptPages")) {
    const textContent = new DOMParser().parseFromString(head, "text/html").title;
    const row = section.querySelector("ul").appendChild(document.createElement("li"));
    row.append(Object.assign(document.createElement("a"), { href: path, textContent }));
    section.hidden = false;
  }
}

function explainLostForm() {
  for (const each of document.querySelectorAll("[data-no-signal] > [data-when]")) each.hidden = each.dataset.when !== "unanswered";
  document.querySelector("[data-no-signal] > button").onclick = () => history.back();
}

export function explainCopy() {
  document.getElementById("messages").replaceChildren(); // "Saved." was true of an earlier visit
  document.addEventListener("click", (event) => {
    if (!event.target.matches('a[href=""]')) return;
    event.preventDefault();
    location.reload();
  });
  if ("unanswered" in document.body.dataset) explainLostForm();
  const list = document.getElementById("kept-pages");
  if (list) listKeptPages(list);
  else if (isKept()?.dataset.keepOffline !== "ageless") showAge();
}

export function keepPages() {
  const linked = [...document.querySelectorAll('a[data-keep-offline=""]')].map((link) => link.href);
  const own = isKept() ? [document.body.dataset.address] : [];
  const keep = () => tell("keep", { addresses: [...own, ...linked] });
  const changed = [...document.querySelectorAll('a[data-keep-offline="changed"]')].map((link) => link.href);
  if (!isCopy) keep();
  if (!isCopy && changed.length) tell("keep", { addresses: changed, hasChanged: true });
  navigator.serviceWorker.addEventListener("controllerchange", keep);
  document.addEventListener("htmx:afterRequest", ({ target, detail: { successful, requestConfig } }) => {
    if (target.matches("[data-saves-nothing]")) return;
    if (successful && requestConfig.verb === "post" && own.length) tell("keep", { addresses: own, hasChanged: true });
  });
}
