// Keeps the bar's badge true when something is saved without leaving the page.

document.addEventListener("htmx:beforeOnLoad", ({ target, detail: { requestConfig, xhr } }) => {
  if (target.matches("[data-saves-nothing]")) return;
  if (requestConfig.verb === "post" && xhr.status === 200) htmx.trigger(document.body, "saved");
});
