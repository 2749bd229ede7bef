// The worker in which Python runs.
import "./touch-points.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";
import { packedSources, storedBytecode, unpacked } from "./archive.js";
import * as backend from "./backend.js";
import { removeSnapshot, restoreSnapshot, trustSnapshot } from "./snapshot.js";

let bytecode;
let restored;

// `flet_js` is the module through which Flet expects to reach its client.
const flet = { documentUrl: new URL(".", location.href).href };
const page = {
  address: flet.documentUrl,
  state: {},
  changed() {},
  request(request) {
    postMessage({ request });
    if (request === "shown" && restored) {
      // From here a failure must not reload the page, which would start from the snapshot again.
      postMessage({ restoring: false });
      trustSnapshot(bytecode).catch(console.warn);
    }
  },
  language() {},
  fail,
};

function fail(error) {
  console.error(error);
  postMessage({ failed: String(error).trim().split("\n").pop() });
}

backend.watch((storage) => postMessage({ storage, language: page.language() }));

// Pyodide only logs a failure to load its WebAssembly, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...parameters) => {
  const loading = instantiate(...parameters);
  loading.catch(fail);
  return loading;
};

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) {
    flet.send(data);
  } else if (data.readers) {
    pyodide.FS.writeFile("/lib/readers.zip", data.readers, { canOwn: true });
    pyodide.runPython("import sys; sys.path.append('/lib/readers.zip')");
  } else {
    page.state = data.state;
    page.changed();
  }
};

// On a full disk, the snapshot gives its room to the matches.
async function commit(...change) {
  try {
    return await backend.commit(...change);
  } catch (error) {
    const madeRoom = error?.name === "QuotaExceededError" && bytecode && (await removeSnapshot(bytecode).catch(console.warn));
    if (!madeRoom) throw error;
    return backend.commit(...change);
  }
}

async function start() {
  bytecode = await storedBytecode();
  restored = bytecode && (await restoreSnapshot(bytecode, () => postMessage({ restoring: true })).catch(console.warn));
  if (!restored) postMessage({ restoring: false });
  const pyodide = restored ?? (await loadPyodide({ stdLibURL: bytecode?.address ?? (await unpacked(await packedSources())) }));
  // Also for the browser's console, and the benchmark of memory.
  globalThis.pyodide = pyodide;
  postMessage({ progress: 0.7 });
  postMessage({ loaded: true });
  pyodide.registerJsModule("flet_js", flet);
  pyodide.registerJsModule("tableside_page", { page, backend: { ...backend, commit } });
  // What the imports make stays for good, so the garbage collector need never look at it.
  await pyodide.runPythonAsync(`
    import gc
    gc.disable()
    from companion.ui.hosts.browser import start
    await start()
    gc.freeze()
    gc.enable()
  `);
  await flet.start_connection((message) => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  postMessage({ progress: 0.95 });
  postMessage({ ready: true, origin: restored ? "snapshot" : bytecode ? "bytecode" : "sources" });
}

start().catch(fail);
