// Taps on the board redraw the table in place. Without this they are plain links, and the game still plays.

const AUTOPLAY_MS = 1100;
const table = () => document.getElementById("table");
let playing = false;
let nextMove;

function follow(link) {
  const address = new URL(link.getAttribute("href"), location.origin + table().dataset.address);
  htmx.ajax("GET", address.pathname + address.search, { source: table() });
}

function keepPlaying() {
  clearTimeout(nextMove);
  const next = document.querySelector("#next[href]");
  playing &&= Boolean(next);
  document.getElementById("autoplay")?.setAttribute("aria-pressed", playing);
  if (playing) nextMove = setTimeout(follow, AUTOPLAY_MS, next);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-tap]");
  const stepper = event.target.closest("[data-step]");
  if (link) {
    event.preventDefault();
    // A second tap on the chosen place confirms it.
    const confirm = link.classList.contains("chosen") && document.querySelector("[data-confirms-tap]");
    confirm ? confirm.click() : follow(link);
  } else if (stepper) {
    stepper.parentElement.querySelector("input").stepUp(Number(stepper.dataset.step));
  } else if (event.target.closest("#autoplay")) {
    playing = !playing;
    keepPlaying();
  }
});

document.addEventListener("htmx:afterSwap", () => {
  const step = document.getElementById("step");
  if (step) history.replaceState(null, "", `?step=${step.defaultValue}`);
});

document.addEventListener("htmx:afterSettle", () => {
  const panel = document.getElementById("panel");
  if (!panel) return;
  const accepted = panel.querySelector("a[data-follow]");
  if (accepted) return location.replace(accepted.href);
  // What had the focus has been replaced, and a screen reader has not seen the change.
  if (document.activeElement === document.body) panel.focus({ preventScroll: true });
  const news = [...panel.querySelectorAll("h2, p")].map((line) => line.innerText);
  document.getElementById("announcer").textContent = news.join(" ");
  keepPlaying();
});

// On a phone the board and its panel fill the screen, so start with the masthead out of the way.
const hasMessages = document.querySelector("#messages > *");
if (table() && !table().classList.contains("is-open") && !scrollY && !hasMessages && matchMedia("(max-width: 47.99rem)").matches) {
  table().scrollIntoView();
}
