// Files in IndexedDB, one key each, for storage/browser.py.

const FILES = "files";
// Counts commits. A commit is refused if another tab has committed since its transaction began.
const GENERATION = "generation";
// `{ generation, text }`, for cover-scores.js. It holds only while its generation is the stored one,
// so a commit that writes none, as an older release's, puts it out of date.
const DIGEST = "digest";
let opening = null;
let everOpened = false;
// The generation as this tab last saw it, cleared when another tab commits. It saves one read a
// move. `commit` still checks the stored one.
let cachedGeneration;
const otherTabs = new BroadcastChannel("tableside");
otherTabs.onmessage = () => (cachedGeneration = undefined);

export const knownGeneration = () => cachedGeneration;

const ANSWER_MS = 20000;
let notify = () => {};

// `listener` hears "refused", "lost" or "silent" when storage is out of reach, and "back" if it
// answers after all. Only a reload cures the first two: once iOS has ended WebKit's network
// process, a worker cannot connect again (WebKit/WebKit#65031).
export const watch = (listener) => (notify = listener);

async function watched(work) {
  let silent = false;
  const timer = setTimeout(() => {
    silent = true;
    notify({ status: "silent" });
  }, ANSWER_MS);
  try {
    const result = await work;
    if (silent) notify({ status: "back" });
    return result;
  } catch (error) {
    // The app itself explains a full disk, and can still read and export.
    if (error?.name !== "QuotaExceededError") {
      notify({ status: error?.name === "SecurityError" || !everOpened ? "refused" : "lost", reason: String(error) });
    } else if (silent) notify({ status: "back" });
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("tableside", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  const database = await outcome(request);
  everOpened = true;
  return database;
}

// Safari drops the connection of a page that slept, so a failure opens it once more.
async function files(mode) {
  const begin = async () =>
    (await (opening ??= open())).transaction(FILES, mode, { durability: "strict" }).objectStore(FILES);
  try {
    return await begin();
  } catch {
    opening = null;
    return begin();
  }
}

const ask = (question) => watched(files("readonly").then((store) => outcome(question(store))));

export const read = (name) => ask((store) => store.get(name));

export const names = (folder) =>
  ask((store) => store.getAllKeys(IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true)));

export async function generation() {
  return (await read(GENERATION)) ?? 0;
}

export async function digest() {
  const stored = await read(DIGEST);
  return stored?.generation === (await generation()) ? stored.text : undefined;
}

// Resolves, once the changes are durable, to whether they were made. A null text removes its file.
export async function commit(expected, changedNames, texts, digestText) {
  cachedGeneration = undefined;
  const made = await writeAt(expected, (store) => {
    store.put(expected + 1, GENERATION);
    changedNames.forEach((name, index) => (texts[index] == null ? store.delete(name) : store.put(texts[index], name)));
    if (digestText) store.put({ generation: expected + 1, text: digestText }, DIGEST);
    else store.delete(DIGEST);
  });
  if (made) {
    cachedGeneration = expected + 1;
    otherTabs.postMessage(null);
  }
  return made;
}

export const putDigest = (expected, text) =>
  writeAt(expected, (store) => store.put({ generation: expected, text }, DIGEST));

// Calls `change` only if the stored generation is the expected one, and resolves to whether it was.
const writeAt = (expected, change) => watched(write(expected, change));

async function write(expected, change) {
  const store = await files("readwrite");
  let current = false;
  store.get(GENERATION).onsuccess = (event) => {
    current = (event.target.result ?? 0) === expected;
    if (!current) return;
    change(store);
    store.transaction.commit?.();
  };
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error ?? new Error("aborted"));
  });
  return current;
}
