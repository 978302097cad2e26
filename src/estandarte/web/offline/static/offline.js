// Starts the service worker, and all that rests on it. Over plain HTTP browsers have none, and nothing here runs.

import { explainCopy, keepPages } from "./copies.js";
import { isCopy, parts, tell } from "./device.js";
import { keepDrafts } from "./drafts.js";
import { queueForms } from "./queue.js";

// With no signal, a form that cannot wait stays on its page, instead of ending on the browser's error page.
function holdBack(event) {
  if (navigator.onLine || event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
  event.preventDefault();
  event.target.removeAttribute("aria-busy");
  showTrouble(0);
}

async function start() {
  if (isCopy) explainCopy();
  const registering = navigator.serviceWorker.register(parts.dataset.worker).catch(() => null);
  if (!navigator.serviceWorker.controller && !(await registering)) return;
  // A page out of the browser's history does not know who is signed in now.
  const isFromServer = !isCopy && performance.getEntriesByType("navigation")[0]?.type !== "back_forward";
  if (isFromServer) await tell("arrive", { csrfToken: JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"] });
  keepPages();
  const started = [queueForms(), keepDrafts()];
  addEventListener("submit", holdBack);
  addEventListener("online", () => showTrouble(200));
  await Promise.all(started);
  document.documentElement.dataset.worksOffline = "";
}

if (navigator.serviceWorker && document.body.dataset.address) start();
