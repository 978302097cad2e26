// Where each answer draws the next question, the second half of a double tap would land on a button that its owner
// has not seen. So for a moment after drawing, the spot that was tapped takes no tap. The rest of the page does.
{
  const COVERED_MS = 450;
  const LAST_TAP = "last tap"; // in this tab's storage, since the answer may be a whole new page

  document.addEventListener("pointerdown", () => sessionStorage.removeItem(LAST_TAP));
  document.addEventListener("click", ({ target, detail, clientX, clientY }) => {
    const isByPointer = detail > 0;
    if (isByPointer && target.closest("button, a.button")) sessionStorage.setItem(LAST_TAP, `${clientX} ${clientY}`);
  });

  const coverLastTap = () => {
    const [x, y] = sessionStorage.getItem(LAST_TAP)?.split(" ") ?? [];
    sessionStorage.removeItem(LAST_TAP);
    if (!x || !document.querySelector("[data-guards-second-tap]")) return;
    const cover = Object.assign(document.createElement("div"), { className: "tap-cover" });
    Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
    document.body.append(cover);
    setTimeout(() => cover.remove(), COVERED_MS);
  };
  document.addEventListener("htmx:afterSwap", coverLastTap);
  document.addEventListener("screenchange", coverLastTap); // from a script that draws its own screens
  coverLastTap();
}
