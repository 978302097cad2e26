// The worker alone stores anything, so that one place knows whose it is and can wipe it. Pages ask by message.

const TABLES = ["owner", "drafts", "queue"];
const answers = {}; // what a page may ask, filled in by each file

const settled = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

async function inTable(name, use) {
  const opening = indexedDB.open("estandarte");
  opening.onupgradeneeded = () => TABLES.forEach((table) => opening.result.createObjectStore(table));
  const database = await settled(opening);
  const transaction = database.transaction(name, "readwrite");
  const request = use(transaction.objectStore(name));
  database.close(); // once the transaction ends
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
  return request.result;
}

const table = (name) => ({
  get: (key) => inTable(name, (store) => store.get(key)),
  all: () => inTable(name, (store) => store.getAll()),
  put: (key, value) => inTable(name, (store) => store.put(value, key)),
  delete: (key) => inTable(name, (store) => store.delete(key)),
  clear: () => inTable(name, (store) => store.clear()),
});

// `account` is who is signed in, or "". `author` wrote the drafts and the queue, which outlast a session that only expired.
const owner = async () => (await table("owner").get("owner")) ?? { account: "", author: "" };
const whileOwnerStays = (work) => navigator.locks.request("owner", work);

// A page left open by someone who has signed out stores nothing.
const asAuthor = (account, work) =>
  whileOwnerStays(async () => {
    if (account !== (await owner()).author) throw new Error("The page is another account's");
    return work();
  });

async function wipe() {
  await Promise.all([...TABLES.map((name) => table(name).clear()), forgetPages()]);
  await forgetPush();
}

answers.signOut = () => whileOwnerStays(wipe);

// Each page that came from the server says who is signed in now.
answers.arrive = ({ account, csrfToken }) =>
  whileOwnerStays(async () => {
    const before = await owner();
    if (account && before.author && account !== before.author) await wipe();
    else if (account !== before.account) await forgetPages();
    await table("owner").put("owner", { account, author: account || before.author, csrfToken });
  });

addEventListener("message", (event) => {
  const [port] = event.ports;
  const answering = (async () => answers[event.data.question](event.data))();
  event.waitUntil(answering.then((value) => port.postMessage({ value }), (error) => port.postMessage({ error: String(error) })));
});
