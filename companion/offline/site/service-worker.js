// Serves one complete version from the device. `BUILD`, put above by `tableside build-web`, has
// the version and each file's size and SHA-256; `runsWasm` is from engine.js.

const PREFIX = `tableside ${registration.scope} `;
const CACHE = PREFIX + BUILD.version;
const otherVersions = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

async function isGenuine(path, body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === BUILD.files[path].hash;
}

// Gives nothing if the host has another version of the file.
async function download(path, address, advance) {
  const response = await fetch(address, { cache: "no-store" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const reader = response.clone().body.getReader();
  const chunks = [];
  for (let part; !(part = await reader.read()).done; ) {
    chunks.push(part.value);
    advance(part.value.length);
  }
  const body = new Blob(chunks);
  if (!(await isGenuine(path, body))) return undefined;
  // Chromium keeps the machine code of a script only with the host's own response, under its own
  // address. But hosts disagree about .mjs and .wasm, and browsers are strict about both.
  const { type } = BUILD.files[path];
  const kind = /javascript|^application\/wasm$/.exec(response.headers.get("Content-Type"))?.[0];
  if (kind && type.includes(kind) && !response.redirected) return response;
  return new Response(body, { headers: { "Content-Type": type } });
}

// An update reuses the files that did not change.
async function fromAnotherVersion(path) {
  for (const name of await otherVersions()) {
    const found = await caches.match(path, { cacheName: name, ignoreSearch: true, ignoreVary: true });
    if (found && (await isGenuine(path, found.clone()))) return found;
  }
}

async function store(cache, path, advance) {
  const known = await fromAnotherVersion(path);
  if (known) advance(BUILD.files[path].size);
  // The second address gets past a proxy that still has the last version.
  const response =
    known ?? (await download(path, path, advance)) ?? (await download(path, `${path}?${BUILD.files[path].hash}`, () => {}));
  if (!response) throw new Error(`${path} is from another version`);
  await cache.put(path, response.clone());
  return response;
}

// Flutter can ask for one font several times at once.
const storing = new Map();

// An interrupted download goes on where it stopped, as each file is kept once it is checked.
async function ensureCached(path, advance = () => {}) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(path, { ignoreVary: true });
  if (kept) {
    advance(BUILD.files[path].size);
    return kept;
  }
  if (!storing.has(path)) storing.set(path, store(cache, path, advance).finally(() => storing.delete(path)));
  return (await storing.get(path)).clone();
}

const usable = Object.keys(BUILD.files).filter((path) => runsWasm || BUILD.files[path].engine !== "wasm");
// Where the WebAssembly build runs, the JavaScript one is only a fallback for when WebGL fails.
const canWait = (path) => BUILD.files[path].later || (runsWasm && BUILD.files[path].engine === "js");

async function install() {
  // An update downloads the optional files too, so that nothing that worked offline stops working.
  const paths = usable.filter((path) => !canWait(path) || registration.active);
  const total = paths.reduce((sum, path) => sum + BUILD.files[path].size, 0);
  const pages = await clients.matchAll({ includeUncontrolled: true });
  let done = 0;
  let told = 0;
  const advance = (bytes) => {
    done += bytes;
    if (done - told > total / 50) {
      told = done;
      pages.forEach((page) => page.postMessage({ progress: done / total }));
    }
  };
  await Promise.all(paths.map((path) => ensureCached(path, advance)));
}

async function dropOtherVersions() {
  await Promise.all((await otherVersions()).map((name) => caches.delete(name)));
}

// The same modules as python.bin, as bytecode that this device compiled; see compile.js.
async function bytecode(request) {
  const cache = await caches.open(CACHE);
  if (request.method === "PUT") {
    if (new URL(request.url).search === `?${BUILD.files["python.bin"].hash}`) {
      const body = await request.blob();
      await cache.put("bytecode.zip", new Response(body, { headers: { "Cache-Name": CACHE, Size: body.size } }));
    }
    return new Response();
  }
  const kept = await cache.match("bytecode.zip");
  // A body that nobody reads would keep this worker busy, and so keep an update waiting.
  return request.method === "GET" && kept ? kept : new Response(null, { status: kept ? 200 : 204, headers: kept?.headers });
}

// A first visit starts with small copies of the fonts; see scripts/pack_fonts.py.
async function fontList() {
  const cache = await caches.open(CACHE);
  const whole = usable.filter((path) => /\.otf$|\/roboto\./.test(path));
  const kept = await Promise.all(whole.map((path) => cache.match(path)));
  return ensureCached(kept.every(Boolean) ? "assets/FontManifest.json" : "fonts/first/FontManifest.json");
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
// Any other message only keeps this worker running; see `keepRunning` in start.js.
addEventListener("message", (event) => {
  if (event.data === "take-over") skipWaiting();
  if (event.data === "fetch-the-rest") {
    const fetching = Promise.allSettled(usable.map((path) => ensureCached(path)));
    event.waitUntil(fetching.then(() => event.ports[0]?.postMessage("done")));
  }
});
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (!address.startsWith(registration.scope)) return;
  const path = address.slice(registration.scope.length) || "index.html";
  if (path === "bytecode.zip") event.respondWith(bytecode(event.request));
  else if (path === "assets/FontManifest.json") event.respondWith(fontList());
  else if (Object.hasOwn(BUILD.files, path)) event.respondWith(ensureCached(path));
});
