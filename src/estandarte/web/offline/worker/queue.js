// Forms marked `data-queue-offline` wait here until the server has answered them. `forms/queued.py` is its half.

const MOST_QUEUED = 200;
const UPLOAD_PATIENCE_MS = 120_000;
const queue = table("queue");

// A page that was loaded on the first visit, or by a forced reload, can queue a form without being controlled.
const tellPages = async (news) => (await clients.matchAll({ includeUncontrolled: true })).forEach((page) => page.postMessage(news));

async function post({ id, action, fields }, csrfToken) {
  const body = new FormData();
  for (const { name, value, file } of fields) body.append(name, file ? new File([file.bytes], file.name, { type: file.type }) : value);
  body.set("csrfmiddlewaretoken", csrfToken); // signing in again outdates the form's own
  const options = { method: "POST", body, headers: { "Queued-Form": id }, signal: AbortSignal.timeout(UPLOAD_PATIENCE_MS) };
  return fetch(action, options).then((response) => (response.status === 413 ? { state: "refused" } : response.json())).catch(() => ({ state: "waiting" }));
}

// In the order in which they were written, up to the first that must wait. True if none is left waiting.
const sendQueue = () =>
  navigator.locks.request("sending", async () => {
    for (const entry of await queue.all()) {
      if (entry.state === "refused" || !(await queue.get(entry.id))) continue;
      const outcome = await post(entry, (await owner()).csrfToken);
      await whileOwnerStays(async () => {
        if (outcome.state === "saved") await queue.delete(entry.id);
        else if (await queue.get(entry.id)) await queue.put(entry.id, { ...entry, ...outcome });
      });
      if (outcome.state !== entry.state) await tellPages({ ...entry, ...outcome });
      if (outcome.state === "saved") await refresh([entry.page], 0).catch(() => {});
      else if (outcome.state !== "refused") return false;
    }
    return true;
  });

answers.enqueue = ({ account, entry }) =>
  asAuthor(account, async () => {
    if ((await queue.all()).length >= MOST_QUEUED) throw new Error("The queue is full");
    await queue.put(entry.id, entry);
    registration.sync?.register("queue").catch(() => {}); // where there is one, it sends with every page closed
  });
answers.dequeue = ({ account, id }) => asAuthor(account, () => queue.delete(id));
answers.queued = ({ account }) => asAuthor(account, queue.all);
answers.send = sendQueue;

addEventListener("sync", (event) => event.waitUntil(sendQueue().then((isDone) => isDone || Promise.reject(new Error("Still waiting")))));
