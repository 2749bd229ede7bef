// A copy of Python's memory with the app imported, which the device makes for itself and starts from.
// Pyodide marks this API as experimental, so no other file uses it. It is written for Pyodide 314.0.7.
import createModule from "./pyodide/pyodide.asm.mjs";
import { loadPyodide } from "./pyodide/pyodide.mjs";

// Both are kept in the cache of one version, and go with it.
const SNAPSHOT = "snapshot.bin";
// One entry for each snapshot that was restored and did not reach the first screen.
const UNPROVEN = "unproven";
const MOST_UNPROVEN = 2;
// What storing a snapshot must leave free, for matches and for an update.
const SPARE_BYTES = 250e6;

// Python reads these once, and remembers where each module is in the bytecode.
const circumstances = (bytecode) =>
  [bytecode.cache, bytecode.size, navigator.userAgent, navigator.language, Intl.DateTimeFormat().resolvedOptions().timeZone]
    .map(encodeURIComponent)
    .join();

async function digestOf(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}

async function usableSnapshot(cache, bytecode) {
  const kept = await cache.match(SNAPSHOT);
  if (kept?.headers.get("Circumstances") !== circumstances(bytecode)) return undefined;
  return (await cache.match(`${UNPROVEN}?${kept.headers.get("Digest")}`)) ? undefined : kept;
}

// Some WebKits cannot say. Storing then fails, or the snapshot later gives way; see python.js.
async function hasRoom() {
  if (!navigator.storage?.estimate) return true;
  const { quota, usage } = await navigator.storage.estimate();
  return quota - usage > SPARE_BYTES;
}

// For a worker of its own, which is never given the page or the database.
export async function makeSnapshot(bytecode) {
  const cache = await caches.open(bytecode.cache);
  if (await usableSnapshot(cache, bytecode)) return;
  await cache.delete(SNAPSHOT);
  const failures = await cache.keys(UNPROVEN, { ignoreSearch: true });
  if (failures.length >= MOST_UNPROVEN || !(await hasRoom())) return;
  const pyodide = await loadPyodide({ stdLibURL: bytecode.address, _makeSnapshot: true });
  pyodide.runPython(`
    import gc
    gc.disable()
    from companion.ui.hosts.preload import preload
    preload()
    gc.collect()
    gc.freeze()
  `);
  const memory = pyodide.makeMemorySnapshot();
  const headers = { Circumstances: circumstances(bytecode), Digest: await digestOf(memory) };
  await cache.put(SNAPSHOT, new Response(memory, { headers }));
}

// Gives a running Pyodide, or nothing if there is no usable snapshot. Throws if it is damaged.
// The snapshot is never used again unless `trustSnapshot` follows, so a crash cannot repeat.
export async function restoreSnapshot(bytecode, onRestoring) {
  const cache = await caches.open(bytecode.cache);
  const kept = await usableSnapshot(cache, bytecode);
  if (!kept) return undefined;
  const digest = kept.headers.get("Digest");
  await cache.put(`${UNPROVEN}?${digest}`, new Response());
  onRestoring();
  const memory = await kept.arrayBuffer();
  const found = digestOf(memory);
  const pyodide = await loadPyodide({
    stdLibURL: bytecode.address,
    _loadSnapshot: memory,
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      if ((await found) !== digest) throw new Error("The snapshot is damaged");
      // Pyodide does not make room for a snapshot of over 30 MB (pyodide/pyodide#6254).
      module.growMemory(memory.byteLength);
      return module;
    },
  });
  // Pyodide would keep its copy for good.
  structuredClone(memory, { transfer: [memory] });
  // Or lots would fall alike at every start. The seed of `hash` stays, and nothing is drawn from it.
  pyodide.runPython("import random; random.seed()");
  return pyodide;
}

export async function trustSnapshot(bytecode) {
  await (await caches.open(bytecode.cache)).delete(UNPROVEN, { ignoreSearch: true });
}

// Resolves to whether there was one.
export async function removeSnapshot(bytecode) {
  return (await caches.open(bytecode.cache)).delete(SNAPSHOT);
}
