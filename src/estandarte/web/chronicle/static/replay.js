// The replay's slider and play button. Without this script, each round is a plain link.

import { mapOf } from "../league/map.js";

const FRAME_MS = 1400;

function start(player) {
  const map = mapOf(document.getElementById("map"));
  const caption = document.getElementById("caption");
  const strip = document.getElementById("frames");
  const links = [...strip.querySelectorAll("a")];
  const [button, slider] = player.children;
  const [first, last] = [Number(slider.min), Number(slider.max)];
  const frames = new Map();
  let showing = null; // the run of the play button that is under way

  function load(round) {
    if (!frames.has(round)) {
      const frame = fetch(`?round=${round}&frame`).then((response) => response.json());
      frames.set(round, frame.catch(() => void frames.delete(round)));
    }
    return frames.get(round);
  }

  async function show(round) {
    slider.value = round;
    const frame = await load(round);
    if (slider.valueAsNumber !== round) return; // the slider moved on while this was loading
    if (!frame) {
      caption.textContent = player.dataset.failed;
      return play(null);
    }
    map.setOverlay(frame.overlay);
    caption.innerHTML = frame.caption;
    const current = links[round - first];
    for (const link of links) link.ariaCurrent = link === current ? "page" : null;
    strip.scrollLeft = current.offsetLeft - strip.clientWidth / 2;
    history.replaceState(null, "", current.href);
    if (round < last) load(round + 1);
  }

  async function play(run) {
    showing = run;
    button.textContent = run ? button.dataset.pause : button.dataset.play;
    caption.ariaLive = run ? "off" : "polite";
    while (run && showing === run) {
      await show(slider.valueAsNumber < last ? slider.valueAsNumber + 1 : first);
      if (slider.valueAsNumber === last && showing === run) return play(null);
      await new Promise((resume) => setTimeout(resume, FRAME_MS));
    }
  }

  function jump(round) {
    play(null);
    show(round);
  }

  button.addEventListener("click", () => play(showing ? null : Symbol()));
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  links.forEach((link, index) =>
    link.addEventListener("click", (event) => {
      event.preventDefault();
      jump(first + index);
    }),
  );
  player.hidden = false;
}

const player = document.getElementById("player");
if (player) start(player);
