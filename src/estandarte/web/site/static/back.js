// Back and Forward bring a page out of the browser's memory or disk without asking the server, and some browsers do so
// even if it said "no-store". It is fetched again if it shows orders, or if its reader has signed out since.

const LATEST_ACCOUNT = "account of the latest page";

addEventListener("pageshow", ({ persisted }) => {
  const { account, address, secret } = document.body.dataset;
  if (!address) return;
  const isFromHistory = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (!isFromHistory) return localStorage.setItem(LATEST_ACCOUNT, account);
  if ((account && account !== localStorage.getItem(LATEST_ACCOUNT)) || (persisted && secret)) {
    document.body.replaceChildren(); // with no signal, the old page would stay in view
    location.replace(address); // reloading would send a form again
  }
});
