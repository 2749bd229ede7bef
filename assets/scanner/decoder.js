// A worker that answers each picture with the texts of the QR codes in it, or with null if the
// decoder could not be loaded.
"use strict";

importScripts("zxing-wasm/index.js");
// By default the library would fetch its WebAssembly from another host.
ZXingWASM.prepareZXingModule({ overrides: { locateFile: (name) => `zxing-wasm/${name}` } });

onmessage = async ({ data: picture }) => {
  try {
    const codes = await ZXingWASM.readBarcodes(picture, { formats: ["QRCode"], maxNumberOfSymbols: 2 });
    postMessage(codes.map((code) => code.text));
  } catch {
    postMessage(null);
  }
};
