// Small comforts for every page. Each page also works without them.

async function copyLink(button) {
  const field = button.parentElement.querySelector("input");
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
  const copy = target.closest(".copy-link button");
  if (copy) copyLink(copy);
  const eye = target.closest(".password button");
  if (eye) togglePassword(eye);
  if (target.closest("[data-print]")) print();
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const tooOften = detail.xhr.status === 429;
  document.getElementById("too-often").hidden = !tooOften;
  document.getElementById("connection-trouble").hidden = tooOften || (!detail.failed && detail.xhr.status !== 0);
});

function settle() {
  for (const current of document.querySelectorAll(".tabs [aria-current]")) {
    const tabs = current.closest(".tabs");
    tabs.scrollLeft = current.offsetLeft - (tabs.clientWidth - current.offsetWidth) / 2;
  }
  // A keyboard can only scroll what it can focus.
  for (const table of document.querySelectorAll(".table-scroll")) table.tabIndex = 0;
}
document.addEventListener("htmx:afterSettle", settle);
settle();
