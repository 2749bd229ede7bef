// Whether this browser can run Flutter's WebAssembly build, which lays a screen out in less than
// half the time of its JavaScript one. The page and the service worker both ask.
const runsWasm =
  Boolean(Intl.v8BreakIterator && Intl.Segmenter) &&
  // A module with one empty struct type is valid only with garbage collection.
  WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]));
