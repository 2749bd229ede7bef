// Files in IndexedDB, one key each, for storage/browser.py.

const FILES = "files";
// Counts commits. One that began before another tab's is refused whole.
const GENERATION = "generation";
let opening = null;
// The generation as this tab last saw it, until another says that it has committed. It saves a
// move one read; `commit` never relies on it.
let known;
const otherTabs = new BroadcastChannel("tableside");
otherTabs.onmessage = () => (known = undefined);

export const knownGeneration = () => known;

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open() {
  const request = indexedDB.open("tableside", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  return outcome(request);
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

export async function read(name) {
  return outcome((await files("readonly")).get(name));
}

export async function names(folder) {
  return outcome((await files("readonly")).getAllKeys(IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true)));
}

export async function generation() {
  return (await read(GENERATION)) ?? 0;
}

// Resolves, once the changes are durable, to whether they were made. No text removes a file.
export async function commit(expected, changedNames, texts) {
  known = undefined;
  const store = await files("readwrite");
  let current = false;
  store.get(GENERATION).onsuccess = (event) => {
    current = (event.target.result ?? 0) === expected;
    if (!current) return;
    store.put(expected + 1, GENERATION);
    changedNames.forEach((name, index) => (texts[index] == null ? store.delete(name) : store.put(texts[index], name)));
    store.transaction.commit?.();
  };
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error ?? new Error("aborted"));
  });
  if (current) {
    known = expected + 1;
    otherTabs.postMessage(null);
  }
  return current;
}
