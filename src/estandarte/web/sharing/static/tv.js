// Shows the screens in turn, and fetches them afresh once a minute. With no answer, it goes on with those it has.

const SCREEN_MS = 15_000;
const REFRESH_MS = 60_000;
const [SMALLEST, LARGEST] = [0.4, 1.8];

const pause = document.getElementById("pause");
let position = 0;
let turn;

function show(wanted) {
  const screens = document.querySelectorAll(".screen");
  position = (wanted + screens.length) % screens.length;
  screens.forEach((screen, index) => (screen.hidden = index !== position));
  fit(screens[position]);
}

// As large as there is room for. A drawn map sizes itself.
function fit(screen) {
  for (let scale = screen.matches(".of-map") ? 1 : LARGEST; scale >= SMALLEST; scale -= 0.05) {
    screen.style.setProperty("--scale", scale);
    if (screen.scrollHeight <= screen.clientHeight + 1 && screen.scrollWidth <= screen.clientWidth + 1) return;
  }
}

function step(by) {
  show(position + by);
  clearTimeout(turn);
  if (pause.ariaPressed !== "true") turn = setTimeout(step, SCREEN_MS, 1);
}

const filesOf = (page) => [...page.querySelectorAll("link, script[src]")].map((file) => file.outerHTML).join();

async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(REFRESH_MS / 2) });
  if (response.status >= 429) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // A new release has other files, and so has the page that says why the league can no longer be read.
  if (filesOf(page) !== filesOf(document)) return location.reload();
  document.getElementById("wall").replaceWith(page.getElementById("wall"));
  show(position);
}

pause.addEventListener("click", () => {
  pause.ariaPressed = pause.ariaPressed !== "true";
  step(0);
});
document.getElementById("next").addEventListener("click", () => step(1));
document.getElementById("fill").hidden = !document.fullscreenEnabled;
document.getElementById("fill").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
addEventListener("keydown", ({ key }) => {
  const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (by) step(by);
});
addEventListener("resize", () => show(position));
setInterval(() => refresh().catch(() => (document.getElementById("unreachable").hidden = false)), REFRESH_MS);
step(0);
