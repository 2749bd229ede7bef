// For a page whose Python runs on a server. Flet's client looks the same when that is gone, so
// this covers the page while it is out of touch, and sees to it that it rejoins.
"use strict";

{
  const PULSE_MS = 2500;
  const ANSWER_MS = 5000;
  const RELOAD_MS = 15000;
  let socket = null;
  let pulsesWithoutSocket = 0;

  const lost = () => {
    cover.say(
      "Out of touch with the table. Nothing is lost; trying again…",
      "テーブルとの接続が切れました。入力は保存されています。再接続しています…",
    );
    cover.show(true);
  };

  window.WebSocket = class extends WebSocket {
    constructor(...parameters) {
      super(...parameters);
      socket = this;
      this.addEventListener("message", () => cover.show(false), { once: true });
      this.addEventListener("close", () => socket === this && lost());
    }
  };

  // A lost network closes no socket, and Flet waits ever longer between its own attempts.
  const pulse = async () => {
    if (socket && !document.hidden) {
      try {
        const { status } = await fetch(location.href, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) });
        pulsesWithoutSocket = socket.readyState === WebSocket.OPEN ? 0 : pulsesWithoutSocket + 1;
        // For a link that was revoked, reloading brings the server's explanation.
        if (pulsesWithoutSocket > 1 || status === 403) {
          location.reload();
          // Asking again too soon would cancel a slow reload.
          return setTimeout(pulse, RELOAD_MS);
        }
      } catch {
        lost();
        socket.close();
      }
    }
    setTimeout(pulse, PULSE_MS);
  };

  const key = new URLSearchParams(location.search).get("key");
  if (key) flet.webSocketEndpoint = `/${encodeURIComponent(key)}/ws`;
  cover.progress(0.4);
  pulse();
}
