// The army editor's running total, and each folded line's name and points.

const editor = document.getElementById("army");
const total = document.getElementById("army-total");
const format = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: false });

function refresh() {
  let sum = 0;
  for (const line of editor.querySelectorAll(".line")) {
    const field = (name) => line.querySelector(`[name$="-${name}"]`);
    const points = field("points").valueAsNumber || 0;
    const [typed, kind, continues] = [field("name").value, field("kind").value, field("continues")];
    const name = continues?.value && ["", kind].includes(typed) ? continues.selectedOptions[0].text : typed || kind;
    if (name) line.querySelector("summary b").textContent = name;
    line.querySelector("summary .number").textContent = points ? format.format(points) : "";
    if (!field("removed").checked) sum += points;
  }
  total.textContent = format.format(sum);
  total.parentElement.hidden = false;
  total.parentElement.classList.toggle("over", sum > Number(total.dataset.limit));
}

editor.addEventListener("input", refresh);
refresh();
