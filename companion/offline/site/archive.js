// python.bin is a zip that Python starts from, gzipped as a whole; see python_archive.py. A host could
// take a name that ends in .gz as a reason to unpack it.

export async function packedSources() {
  const response = await fetch("python.bin");
  if (!response.ok) throw new Error(`python.bin: ${response.status}`);
  return response.blob();
}

// An address from which Pyodide can read the zip.
export async function unpacked(packed) {
  const zip = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
  return URL.createObjectURL(await zip.blob());
}

// What compile.js has made for this version, if it has, and the name of the version's cache.
export async function storedBytecode() {
  const address = new URL("bytecode.zip", location.href).href;
  const response = await fetch(address, { method: "HEAD" }).catch(() => undefined);
  const cache = response?.headers.get("Cache-Name");
  return cache ? { address, cache, size: response.headers.get("Size") } : undefined;
}
