// Installs the app for offline use, then starts Python and Flutter side by side.
"use strict";

const site = new URL(".", location.href).href;
// What Python needs to know of the page.
const state = { offline: false, kept: false, installable: false, update: false, insets: [0, 0, 0, 0] };
let python = null;
let installPrompt = null;

function report(changes) {
  Object.assign(state, changes);
  python?.postMessage({ state });
}

const STORAGE_MESSAGES = {
  refused: "cover.storage.refused",
  lost: "cover.storage.lost",
  silent: "cover.storage.silent",
};
let storageFailure = null;
let running = false;

function storageChanged({ status, reason }, language) {
  cover.language = language;
  if (status !== "back") {
    if (storageFailure && storageFailure !== "silent") return;
    storageFailure = status;
    cover.fail(STORAGE_MESSAGES[status], reason);
  } else if (storageFailure === "silent") {
    storageFailure = null;
    if (running) cover.show(false);
  }
}

// A start from a snapshot that fails or hangs is begun again, and then goes without; see snapshot.js.
const RESTORE_MS = 20000;
let onTrial = false;
let restoreTimer;

function restoring(begun) {
  onTrial = begun;
  clearTimeout(restoreTimer);
  if (begun) restoreTimer = setTimeout(restoreIsLate, RESTORE_MS);
}

function restoreIsLate() {
  // A phone may have put a hidden tab to sleep.
  if (document.hidden) restoring(true);
  else location.reload();
}

function pythonFailed(reason) {
  if (running) cover.fail("cover.stopped", reason);
  else if (onTrial && !storageFailure) location.reload();
  else cover.couldNotStart(reason);
}

// Firefox ends a service worker a minute after its last event, even in the middle of a download.
function keepRunning(worker, busy) {
  const timer = setInterval(() => (busy() ? worker.postMessage("keep-running") : clearInterval(timer)), 5000);
}

// The worker's name passes `maxTouchPoints` to touch-points.js.
const pyodideWorker = (script) => new Worker(script, { type: "module", name: String(navigator.maxTouchPoints) });

// Resolves once every file is on the device. The page then reloads from that one version.
async function install() {
  cover.say("cover.downloading");
  navigator.serviceWorker.onmessage = (event) => cover.progress(event.data.progress);
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  keepRunning(worker, () => worker.state === "installing");
  await new Promise((resolve, reject) => {
    worker.onstatechange = () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The download failed"));
    };
    worker.onstatechange();
  });
}

async function watchForUpdates() {
  const registration = await navigator.serviceWorker.ready;
  const look = () => report({ update: Boolean(registration.waiting) });
  const follow = () => {
    const worker = registration.installing;
    if (!worker) return;
    worker.addEventListener("statechange", look);
    keepRunning(worker, () => worker.state === "installing");
  };
  const ask = () => document.hidden || registration.update().catch(() => {});
  registration.onupdatefound = follow;
  document.addEventListener("visibilitychange", ask);
  follow();
  look();
  ask();
  fetchTheRest(registration.active);
}

function fetchTheRest(worker) {
  const { port1, port2 } = new MessageChannel();
  let done = false;
  port1.onmessage = () => (done = true);
  worker.postMessage("fetch-the-rest", [port2]);
  keepRunning(worker, () => !done);
}

const requests = {
  async update() {
    (await navigator.serviceWorker.ready).waiting?.postMessage("take-over");
  },
  install() {
    installPrompt?.prompt();
    report({ installable: false });
  },
};

// An iPad calls itself a Mac.
const isIos = /^iP/.test(navigator.platform) || (/^Mac/.test(navigator.platform) && navigator.maxTouchPoints > 2);

// Until it reports `kept`, the app advises installing. That advice would lose the matches on iOS,
// where an installed app starts empty, so ios_install.py takes its place there.
async function askToKeepData() {
  const installed = matchMedia("(display-mode: standalone)").matches;
  report({ kept: installed || isIos || Boolean(await navigator.storage?.persisted?.()) });
  if (await navigator.storage?.persist?.()) report({ kept: true });
}

// Returns two promises: `loaded` for when Pyodide runs, `ready` for when the app can answer Flutter.
function startPython() {
  python = pyodideWorker("python.js");
  let toFlutter = null;
  let origin;
  python.onerror = (event) => pythonFailed(event.message ?? "python.js");
  let pyodideLoaded;
  const loaded = new Promise((resolve) => (pyodideLoaded = resolve));
  const ready = new Promise((resolve) => {
    python.onmessage = ({ data }) => {
      if (data instanceof Uint8Array) toFlutter(data);
      else if (data.progress) cover.progress(data.progress);
      else if ("restoring" in data) restoring(data.restoring);
      else if (data.loaded) pyodideLoaded();
      else if (data.failed) pythonFailed(data.failed);
      else if (data.storage) storageChanged(data.storage, data.language);
      else if (data.request === "shown") requestAnimationFrame(() => shown(origin));
      else if (data.request) requests[data.request]();
      else if (data.ready) resolve((origin = data.origin));
    };
  });
  // The rest of the wait is for Flutter and for storage, which a reload would not hurry.
  ready.then(() => clearTimeout(restoreTimer));
  report({});
  // The three functions through which Flet's client talks to Python.
  window.jsConnect = async (_id, _arguments, receive) => {
    toFlutter = receive;
    await ready;
  };
  window.jsSend = async (_id, bytes) => python.postMessage(bytes, [bytes.buffer]);
  window.jsDisconnect = async () => {};
  return { loaded, ready };
}

// The libraries that read workbooks and detect encodings; see python_archive.py.
async function sendReaders() {
  const response = await fetch("readers.bin", { signal: AbortSignal.timeout(20_000) });
  const zip = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  python.postMessage({ readers: new Uint8Array(await zip.arrayBuffer()) });
}

// Python gets the readers ahead of the first picked file. If they cannot be had, it says so when a
// file needs them, and the next pick tries again.
// On its way to Python a picked file is copied several times, so a huge one would kill the tab.
// One byte over `PHONE.file_bytes` of limits.py is enough for Python to refuse it.
function preparePickedFiles() {
  const most = 16 * 2 ** 20;
  let readers = null;
  const read = FileReader.prototype.readAsArrayBuffer;
  FileReader.prototype.readAsArrayBuffer = async function (file) {
    await (readers ??= sendReaders().catch(() => (readers = null)));
    const whole = file.size <= most || (await file.slice(0, 2).text()) === "PK";
    read.call(this, whole ? file : file.slice(0, most + 1));
  };
}

function startFlutter({ loaded, ready }) {
  preparePickedFiles();
  Object.assign(flet, {
    pyodide: true,
    noCdn: true,
    routeUrlStrategy: "hash",
    entrypointBaseUrl: site,
    assetBase: site,
  });
  const wasmBuild = runsWasm && Boolean(window.ImageDecoder);
  const config = {
    // With no renderer named, Flutter takes its WebAssembly build wherever there is WebGL.
    renderer: wasmBuild ? undefined : "canvaskit",
    entrypointBaseUrl: site,
    assetBase: site,
    canvasKitBaseUrl: `${site}canvaskit/`,
    canvasKitVariant: "full",
    fontFallbackBaseUrl: "assets/fonts/",
  };
  _flutter.buildConfig = flutterBuilds;
  _flutter.loader.load({
    config,
    async onEntrypointLoaded(initializer) {
      cover.progress(0.5);
      const engine = await initializer.initializeEngine(config);
      // Until Python answers, Flet turns a spinner under the cover, which takes time from Python.
      // Only the WebAssembly build gains by running early, and only during Python's imports.
      await (wasmBuild ? loaded : ready);
      flet.flutterApp = await engine.runApp();
    },
  });
}

// Runs once the first screen is up, and starts everything that could wait until then.
// `origin` is what Python started from.
function shown(origin) {
  running = true;
  performance.mark(`from-${origin}`);
  if (!storageFailure) cover.show(false);
  askToKeepData();
  if (state.offline) {
    watchForUpdates();
    const makeSnapshot = () => pyodideWorker("make-snapshot.js");
    if (origin === "sources") pyodideWorker("compile.js").onmessage = makeSnapshot;
    else if (origin === "bytecode") makeSnapshot();
  }
}

// Flutter keeps the page busy, so the cover's scores go first, unless storage is slow.
function scoresPainted() {
  return new Promise((resolve) => {
    const look = (marks) => marks.getEntries().some(({ name }) => ["scores", "no-scores"].includes(name)) && resolve();
    new PerformanceObserver(look).observe({ type: "mark", buffered: true });
    setTimeout(resolve, 200);
  });
}

async function main() {
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt = event;
    report({ installable: true });
  });
  addEventListener("appinstalled", askToKeepData);
  state.offline = Boolean(navigator.serviceWorker?.controller);
  // `installed` prevents endless reloading if the service worker never takes control of the page.
  if (!state.offline && !history.state?.installed) {
    try {
      await install();
      History.prototype.replaceState.call(history, { ...history.state, installed: true }, "");
      return location.reload();
    } catch (error) {
      console.warn("Running without offline support:", error);
    }
  }
  // Another tab has taken an update, so the files that this one came from are gone.
  if (state.offline) navigator.serviceWorker.oncontrollerchange = () => location.reload();
  cover.progress(0.15);
  watchSafeArea((insets) => report({ insets }));
  const pythonStages = startPython();
  await scoresPainted();
  startFlutter(pythonStages);
}

main();
