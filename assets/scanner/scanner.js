// Reads QR codes from the camera or from pictures, and text from the clipboard. Pictures stay in
// this page: only text goes on, to `companion/ui/runtime/scanner.py`, which describes the requests.

// Python asks again after each answer. If it stops asking, it has gone, and so the camera stops.
const ANSWER_MS = 1500;
const GIVE_UP_MS = 6000;
const BETWEEN_LOOKS_MS = 30;
const LONGEST_SIDE = 2000;

let reports = [];
let answer = () => {};
let giveUp;
// The view on show: its video, and its stream once the user has allowed that.
let camera = null;
let decoder = null;
let decoding = Promise.resolve();

function report(kind, text = "") {
  reports.push([kind, text]);
  answer();
}

export function nextReports() {
  answer();
  return new Promise((resolve) => {
    const timer = setTimeout(() => answer(), reports.length ? 0 : ANSWER_MS);
    answer = () => {
      clearTimeout(timer);
      resolve(JSON.stringify(reports));
      reports = [];
      answer = () => {};
    };
  });
}

const canvas = document.createElement("canvas");

// Of the middle `width` by `height` pixels.
function pixelsOf(source, [wholeWidth, wholeHeight], [width, height]) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(source, (wholeWidth - width) / 2, (wholeHeight - height) / 2, width, height, 0, 0, canvas.width, canvas.height);
  return pen.getImageData(0, 0, canvas.width, canvas.height);
}

// One picture at a time. Gives null, and reports it, if the decoder is not on the device yet.
function textsIn(pixels) {
  decoding = decoding.then(async () => {
    decoder ??= new Worker(new URL("decoder.js", import.meta.url));
    const texts = await new Promise((resolve) => {
      decoder.onmessage = ({ data }) => resolve(data);
      decoder.onerror = () => resolve(null);
      decoder.postMessage(pixels, [pixels.data.buffer]);
    });
    if (!texts) {
      decoder.terminate();
      decoder = null;
      report("camera", "no-decoder");
    }
    return texts;
  });
  return decoding;
}

async function keepLooking(own) {
  const { video } = own;
  let last = [];
  while (camera === own) {
    if (video.readyState >= video.HAVE_CURRENT_DATA && video.clientHeight) {
      const whole = [video.videoWidth, video.videoHeight];
      const zoom = Math.min(whole[0] / video.clientWidth, whole[1] / video.clientHeight);
      const texts = await textsIn(pixelsOf(video, whole, [video.clientWidth * zoom, video.clientHeight * zoom]));
      if (!texts || camera !== own) return;
      for (const text of texts) if (!last.includes(text)) report("code", text);
      if (texts.length) last = texts;
    }
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS_MS));
  }
}

const release = (stream) => stream?.getTracks().forEach((track) => track.stop());

async function startCamera(own) {
  if (!navigator.mediaDevices) return report("camera", "not-secure");
  try {
    const video = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } };
    own.stream = await navigator.mediaDevices.getUserMedia({ video });
  } catch ({ name }) {
    const trouble = { NotAllowedError: "refused", NotFoundError: "missing" }[name] ?? "busy";
    return camera === own && report("camera", trouble);
  }
  // The screen may have been left while the browser was asking.
  if (camera !== own) return release(own.stream);
  own.stream.getTracks()[0].onended = () => report("camera", "busy");
  own.video.srcObject = own.stream;
  document.documentElement.appendChild(own.video);
  keepLooking(own);
}

function stopCamera() {
  release(camera?.stream);
  camera?.video.remove();
  camera = null;
  canvas.width = canvas.height = 0;
}

// Flutter paints on a canvas, so the video lies over the place that the screen keeps for it.
function showCamera([left, top, width, height]) {
  if (!camera) {
    const video = document.createElement("video");
    Object.assign(video, { autoplay: true, muted: true, playsInline: true, ariaHidden: "true" });
    camera = { video };
    startCamera(camera);
  }
  camera.video.style.cssText = `position: fixed; z-index: 1; pointer-events: none; object-fit: cover;
    left: calc(env(safe-area-inset-left, 0px) + ${left}px); top: calc(env(safe-area-inset-top, 0px) + ${top}px);
    width: ${width}px; height: ${height}px; border-radius: 16px`;
}

async function readPicture(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  const size = picture && [picture.width, picture.height];
  const texts = picture ? await textsIn(pixelsOf(picture, size, size)) : [];
  picture?.close();
  if (texts?.length === 0) report("no-code");
  texts?.forEach((text) => report("code", text));
}

const picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", multiple: true });
picker.onchange = async () => {
  const files = [...picker.files];
  picker.value = "";
  for (const file of files) await readPicture(file);
};

export const requests = {
  listen(box) {
    clearTimeout(giveUp);
    giveUp = setTimeout(stopCamera, GIVE_UP_MS);
    if (box && !document.hidden) showCamera(box.split(",").map(Number));
    else stopCamera();
  },
  stop() {
    stopCamera();
    reports = [];
    answer();
  },
  // Not the `click` of served.js, whose limits are for files that go to the server.
  picture: () => HTMLElement.prototype.click.call(picker),
  async paste() {
    report("pasted", await clipboardText());
  },
};

// page.js has put its own `readText` in front of the browser's.
async function clipboardText() {
  try {
    return await Clipboard.prototype.readText.call(navigator.clipboard);
  } catch {
    return "";
  }
}

// On coming back, the answer has Python ask for the camera again.
document.addEventListener("visibilitychange", () => (document.hidden ? stopCamera() : answer()));
addEventListener("pagehide", stopCamera);
