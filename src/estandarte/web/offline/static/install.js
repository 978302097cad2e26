// Offers to install the site: a card on the account page, and an invitation that goes once it has been answered.

const ANSWERED = "invited to install";
const [card, invitation] = ["install", "app-invitation"].map((id) => document.getElementById(id));

function offerInstalling() {
  const button = card.querySelector("button");
  card.hidden = matchMedia("(display-mode: standalone)").matches;
  addEventListener("appinstalled", () => (card.hidden = true));
  addEventListener("beforeinstallprompt", (offer) => {
    card.querySelector("[data-steps]").hidden = true;
    Object.assign(button, { hidden: false, onclick: () => offer.prompt() });
  });
}

function invite() {
  invitation.hidden = Boolean(localStorage.getItem(ANSWERED)) || window.Notification?.permission === "granted";
  invitation.addEventListener("click", ({ target }) => {
    if (!target.matches("a, button")) return;
    localStorage.setItem(ANSWERED, "yes");
    invitation.hidden = true;
  });
}

if (card && navigator.serviceWorker) offerInstalling();
if (invitation) navigator.serviceWorker?.ready.then(invite);
