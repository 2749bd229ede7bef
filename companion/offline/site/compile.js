// Runs once for each version, in the background. Compiling its modules is most of Python's start,
// and only the browser's own Python can write bytecode that it reads.
import "./touch-points.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";
import { packedSources, unpacked } from "./archive.js";

const source = await packedSources();
const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await source.arrayBuffer()));
const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
const pyodide = await loadPyodide({ stdLibURL: await unpacked(source) });
const archive = pyodide.runPython("from companion.offline.bytecode import compiled_archive; compiled_archive()");
await fetch(`bytecode.zip?${hash}`, { method: "PUT", body: archive.toJs() });
postMessage("done");
close();
