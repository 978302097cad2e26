// What the other modules share: the way to the service worker, and the markup that the server has worded for them.

export const parts = document.getElementById("offline-parts");
export const isCopy = "keptAt" in document.body.dataset;

export async function ask(question, details = {}) {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active.postMessage({ question, account: document.body.dataset.account, ...details }, [port2]);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (data.error) throw new Error(data.error);
  return data.value;
}

// For a question whose failure costs only a comfort: there is no signal, the disk is full, or the page is another's.
export const tell = (question, details) => ask(question, details).catch(() => null);

export function part(name, state) {
  const element = document.importNode(parts.content.querySelector(`[data-part=${name}]`), true);
  for (const each of element.querySelectorAll("[data-when]")) if (each.dataset.when !== state) each.remove();
  return element;
}

// Beside the messages and not among them, which htmx replaces.
export const showAtTop = (element) => document.getElementById("messages").before(element);
