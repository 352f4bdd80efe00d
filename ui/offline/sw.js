// Keeps the site for use offline. `cargo xtask` fills in the two constants.
//
// All but index.html is in a folder named for its contents, so no page can mix two releases. The
// index comes from the network when there is one, so an update shows on the next visit.

const FOLDER = "app";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites on the same host share its caches.
const PREFIX = `navtrace ${worker.registration.scope} `;
/** A classroom's network can be there and yet not answer. */
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address.slice(worker.registration.scope.length);
  if (event.request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(index(event.request));
  } else if (path.startsWith("app-")) {
    event.respondWith(caches.match(event.request, { ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
  }
});

async function install() {
  const response = await fetch("./", { cache: "no-cache" });
  // During a deployment, a host can have this file of one release and the index of another.
  const page = await response.text();
  if (!page.includes(FOLDER)) throw new Error("the site is being updated");
  const cache = await caches.open(PREFIX + FOLDER);
  await cache.addAll(FILES.map((name) => `${FOLDER}/${name}`));
  // What `navtrace serve` says of its files holds only while that server runs.
  const lasting = page.replace(/<meta name="navtrace-(file-\d+|follow|address)"[^>]*>/g, "");
  await cache.put("./", new Response(lasting, { headers: { "content-type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + FOLDER);
  // A tab that is still open may yet want a part of the release before.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @returns {Promise<Response>} */
async function index(request) {
  const kept = await caches.match("./", { cacheName: PREFIX + FOLDER, ignoreVary: true });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : kept), () => kept), late]);
}
