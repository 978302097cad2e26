// In a large league the page lists the generals once, and a menu takes them in as it is opened.
const everyone = document.querySelector("#everyone");

function fill({ target }) {
  if (!target.matches(".pairing select:not([data-filled])")) return;
  const chosen = target.value;
  target.replaceChildren(target.options[0], everyone.content.cloneNode(true));
  if (target.name.startsWith("one")) target.querySelector("[value=neutral]").remove();
  target.value = chosen;
  target.dataset.filled = "";
}

for (const event of ["pointerdown", "focusin"]) document.addEventListener(event, fill);
