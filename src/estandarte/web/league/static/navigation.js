// Keeps the bar's badge true when something is saved without leaving the page.

document.addEventListener("htmx:beforeOnLoad", ({ detail: { requestConfig, xhr } }) => {
  if (requestConfig.verb === "post" && xhr.status === 200) htmx.trigger(document.body, "saved");
});
