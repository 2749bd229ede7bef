// Runs in the background after a start that did not come from a snapshot.
import "./touch-points.js";
import { storedBytecode } from "./archive.js";
import { makeSnapshot } from "./snapshot.js";

try {
  const bytecode = await storedBytecode();
  if (bytecode) await makeSnapshot(bytecode);
} finally {
  close();
}
