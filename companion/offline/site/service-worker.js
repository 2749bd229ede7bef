// Serves one complete version from the device. `BUILD`, put above by `tableside build-web`, has
// the version and each file's size and SHA-256; `runsWasm` is from engine.js.

const PREFIX = `tableside ${registration.scope} `;
const CACHE = PREFIX + BUILD.version;
// Files are cached under their hash, so an update reuses those that did not change, and an
// interrupted download goes on where it stopped.
const keyOf = (path) => `${path}?${BUILD.files[path].hash}`;

async function download(path, advance) {
  const { hash, size } = BUILD.files[path];
  const response = await fetch(keyOf(path), { cache: "no-store" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let part; !(part = await reader.read()).done; ) {
    chunks.push(part.value);
    advance(part.value.length);
  }
  const body = await new Blob(chunks).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (body.byteLength !== size || found !== hash) throw new Error(`${path} is from another version`);
  // Hosts disagree about .mjs and .wasm, and browsers are strict about both.
  return new Response(body, { headers: { "Content-Type": BUILD.files[path].type } });
}

async function ensureCached(path, advance = () => {}) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path));
  const known = kept ?? (await caches.match(keyOf(path)));
  if (known) advance(BUILD.files[path].size);
  const response = known ?? (await download(path, advance));
  if (!kept) await cache.put(keyOf(path), response.clone());
  return response;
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
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

// The same modules as python.bin, as bytecode that this device compiled; see compile.js.
async function bytecode(request) {
  const cache = await caches.open(CACHE);
  if (request.method === "PUT") {
    if (new URL(request.url).search === `?${BUILD.files["python.bin"].hash}`) {
      await cache.put("bytecode.zip", new Response(await request.blob()));
    }
    return new Response();
  }
  const kept = await cache.match("bytecode.zip");
  // A body that nobody reads would keep this worker busy, and so keep an update waiting.
  return request.method === "GET" && kept ? kept : new Response(null, { status: kept ? 200 : 204 });
}

// A first visit starts with small copies of the fonts; see scripts/pack_fonts.py.
async function fontList() {
  const cache = await caches.open(CACHE);
  const kept = await Promise.all(usable.filter((path) => path.endsWith(".otf")).map((path) => cache.match(keyOf(path))));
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
