// Copies of the pages marked `data-keep-offline`, with their scripts, styles and pictures. The server always comes first.

const PAGES = `pages ${SITE.release}`;
const FILES = `files ${SITE.release}`;
const MOST_PAGES = 40;
const FRESH_MS = 10 * 60 * 1000;
const PATIENCE_MS = 6000; // one bar of signal is often worse than none
const KEPT_AT = "Kept-At";
const MARKED = /<(?!a\s)[^<>]*\sdata-keep-offline[\s=>]/;
const USES = {
  "text/html": /<(?:link rel="(?:stylesheet|icon)"|script|img|image|use)\s[^<>]*?\b(?:href|src)="([^"#]+)/g,
  "text/css": /url\("([^"#]+)/g,
  "text/javascript": /(?:from|import) ?"(\.[^"]+)"/g,
};

const isStatic = (url) => new URL(url).pathname.startsWith(SITE.static);
const typeOf = (response) => response.headers.get("Content-Type")?.split(";")[0];
const pathOf = (address) => new URL(address, location).pathname;
const copyOf = (address) => caches.match(pathOf(address), { cacheName: PAGES });
const forgetPages = async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)));

async function keepFilesOf(response, files, seen = new Set()) {
  const pattern = USES[typeOf(response)];
  if (!pattern) return;
  for (const [, address] of (await response.text()).matchAll(pattern)) {
    const { href, origin } = new URL(address.replaceAll("&amp;", "&"), response.url);
    if (origin !== location.origin || seen.has(href)) continue;
    seen.add(href);
    if (isStatic(href) && (await files.match(href, { ignoreVary: true }))) continue;
    const file = await fetch(href);
    if (!file.ok) continue;
    await keepFilesOf(file.clone(), files, seen); // first, so that whatever is kept is whole
    await files.put(href, file);
  }
}

async function keepPage(response) {
  const path = pathOf(response.url);
  if (response.redirected || response.status >= 429) return;
  const html = await response.clone().text();
  // Opened before the owner is checked: what is put in a cache that has been deleted goes nowhere.
  const [pages, files] = await Promise.all([caches.open(PAGES), caches.open(FILES)]);
  if (!response.ok || !(MARKED.test(html) || path === SITE.noSignal)) return pages.delete(path);
  if (html.match(/<body[^>]* data-account="(\d*)"/)?.[1] !== (await owner()).account) return;
  await keepFilesOf(response, files);
  const headers = { "Content-Type": "text/html; charset=utf-8", [KEPT_AT]: Date.now() };
  for (const name of ["Content-Security-Policy", "X-Frame-Options"]) headers[name] = response.headers.get(name) ?? "";
  await pages.put(path, new Response(html.replace("<body", `<body data-kept-at="${Date.now()}"`), { headers }));
  const oldestFirst = (await pages.keys()).filter(({ url }) => pathOf(url) !== SITE.noSignal);
  await Promise.all(oldestFirst.slice(0, -MOST_PAGES).map((page) => pages.delete(page)));
}

async function refresh(addresses, freshMs) {
  for (const path of new Set(addresses.map(pathOf))) {
    const keptAt = (await copyOf(path))?.headers.get(KEPT_AT) ?? 0;
    if (Date.now() - keptAt >= freshMs) await keepPage(await fetch(path, { headers: { "Offline-Copy": "1" } }));
  }
}

async function keptPaths(cacheName) {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => pathOf(url));
}

async function openPage(event) {
  const { url } = event.request;
  const fromServer = fetch(event.request);
  const keep = (response) => typeOf(response) === "text/html" && !new URL(url).search && keepPage(response.clone());
  event.waitUntil(fromServer.then(keep).catch(() => {}));
  const copy = await copyOf(url).catch(() => null); // storage that fails must not take the site with it
  if (!copy) return fromServer.catch(async () => (await copyOf(SITE.noSignal)) ?? Response.error());
  const isDown = ({ status }) => status >= 502 && status <= 504; // a proxy with no site behind it
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fromServer.then((response) => (isDown(response) ? copy : response), () => copy), tooSlow]);
}

async function openFile(request) {
  const copy = await caches.match(request.url, { cacheName: FILES, ignoreVary: true }).catch(() => null);
  // A static file's name has its hash, so its copy is never stale.
  return copy && isStatic(request.url) ? copy : fetch(request).catch(() => copy ?? Response.error());
}

// A phone may show a signal and have none. The browser's own error page has no way back in an installed app.
async function explainLostForm() {
  const page = await copyOf(SITE.noSignal);
  return page ? new Response((await page.text()).replace("<body", "<body data-unanswered"), page) : Response.error();
}

addEventListener("fetch", (event) => {
  const { method, mode, url, destination, headers } = event.request;
  if (new URL(url).origin !== location.origin) return;
  // Files are left to the browser, which need not then pass them through here.
  const isForm = mode === "navigate" && headers.get("Content-Type") === "application/x-www-form-urlencoded";
  if (isForm) event.respondWith(fetch(event.request).catch(explainLostForm));
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(openPage(event));
  else if (isStatic(url) || destination === "image") event.respondWith(openFile(event.request));
});

// A new release takes over at once, and drops the old one's pages with their scripts.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const old = (await caches.keys()).filter((name) => ![PAGES, FILES].includes(name));
  const paths = await Promise.all(old.filter((name) => name.startsWith("pages")).map(keptPaths));
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
  refresh(paths.flat(), FRESH_MS).catch(() => {}); // not waited for: every page would wait with it
}

answers.keep = async ({ addresses, hasChanged }) => {
  await refresh(addresses, hasChanged ? 0 : FRESH_MS);
  await refresh([SITE.noSignal], 24 * 3600 * 1000);
};

answers.keptPages = async () => {
  const paths = (await keptPaths(PAGES)).filter((path) => path !== SITE.noSignal).reverse();
  return Promise.all(paths.map(async (path) => ({ path, head: (await (await copyOf(path)).text()).match(/<title>.*?<\/title>/s)[0] })));
};
