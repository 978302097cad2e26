// Small comforts for every page. Each page also works without them.

async function copyText(button) {
  const field = button.closest(".copy-link, .copy-text").querySelector("input, textarea");
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP on a club's network has no clipboard API.
    if (!document.execCommand("copy")) return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
}

function togglePassword(button) {
  const field = button.parentElement.querySelector("input");
  field.type = field.type === "password" ? "text" : "password";
  button.setAttribute("aria-pressed", field.type === "text");
}

document.addEventListener("click", ({ target }) => {
  const copy = target.closest(":is(.copy-link, .copy-text) [data-copied]");
  if (copy) copyText(copy);
  const share = target.closest("[data-share]");
  if (share) navigator.share({ text: share.dataset.share }).catch(() => {}); // closing the list of apps rejects
  const eye = target.closest(".password button");
  if (eye) togglePassword(eye);
  if (target.closest("[data-print]")) print();
});

// Says why a script's request failed, or clears the last reason. The status is 0 if there was no answer.
function showTrouble(status) {
  const shown = {
    "connection-trouble": status === 0,
    "too-often": status === 429,
    refused: status >= 400 && status < 500 && status !== 429,
    "server-trouble": status >= 500,
  };
  for (const id in shown) document.getElementById(id).hidden = !shown[id];
}
document.addEventListener("htmx:afterRequest", ({ detail: { failed, xhr } }) => showTrouble(failed || !xhr.status ? xhr.status : 200));

function settle() {
  for (const current of document.querySelectorAll(".tabs [aria-current]")) {
    const tabs = current.closest(".tabs");
    tabs.scrollLeft = current.offsetLeft - (tabs.clientWidth - current.offsetWidth) / 2;
  }
  for (const share of document.querySelectorAll("[data-share]")) share.hidden = !navigator.share;
  // A keyboard can only scroll what it can focus.
  for (const table of document.querySelectorAll(".table-scroll")) table.tabIndex = 0;
}
document.addEventListener("htmx:afterSettle", settle);
settle();
