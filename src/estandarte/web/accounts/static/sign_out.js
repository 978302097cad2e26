// Signing out leaves nothing on the phone. What the site has not received is sent first, or else asked about.

import { tell } from "../offline/device.js";
import { forgetSheets } from "../timing/tracker_sheet.js";
import { sendKeptSheets } from "../timing/tracker_sync.js";

const { forms, games, unsentWarning } = document.getElementById("sign-out").dataset;

addEventListener("submit", async (event) => {
  const form = event.target;
  const isSigningOut = forms.split(" ").includes(form.getAttribute("action") ?? location.pathname);
  if (event.defaultPrevented || !isSigningOut || !navigator.onLine) return;
  event.preventDefault();
  const hasWorker = await navigator.serviceWorker?.getRegistration();
  const isAllSent = (await sendKeptSheets(games)) && !(hasWorker && (await tell("queued"))?.length);
  if (!isAllSent && !confirm(unsentWarning)) return form.removeAttribute("aria-busy");
  if (hasWorker) await tell("signOut");
  forgetSheets();
  sessionStorage.clear();
  form.submit();
});
