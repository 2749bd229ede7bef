// For a page whose Python runs on a server. Flet's client shows nothing when the connection is
// lost, so this covers the page until it has reconnected. The server's side is
// `companion/ui/hosts/server/connection.py`.
"use strict";

{
  // These five are in seconds, counted only while the page is visible and its scripts run.
  const UNTIL_LOST = 4;
  const UNTIL_NEW_SOCKET = 3;
  const UNTIL_RELOAD = 10;
  const UNTIL_SECOND_MESSAGE = 45;
  const LONGEST_READING = 60;
  const ANSWER_MS = 5000;
  const RELOAD_MS = 15000;
  const LINK_ENDED = 4410;
  const LINK_WAITING = 423;

  // The server sends this page only for a key, and decides by the whole key what it opens.
  const key = new URLSearchParams(location.search).get("key").replace(/\/$/, "");
  const isComputer = key.startsWith("web-");
  const isPhone = key.startsWith("phone-");
  const isGuest = !isComputer && !isPhone;
  const MOST_PICKED_MB = isPhone ? 32 : 256;
  const pageId = crypto.getRandomValues(new Uint32Array(3)).join("-");
  let socket = null;
  let state = "starting"; // Then "joined", "lost", and at last "ended" or "reloading".
  let hasDrawn = false;
  let clock = 0;
  // When the page began to read a large pick, until the server has answered it.
  let readingSince = null;
  const last = { heard: 0, joined: 0, answered: -Infinity, unanswered: 0 };
  const finished = () => state === "ended" || state === "reloading";

  const join = () => {
    state = "joined";
    hasDrawn = true;
    cover.show(false);
  };

  const stopReading = () => {
    if (readingSince !== null && state === "joined") cover.show(false);
    readingSince = null;
  };

  const lose = () => {
    if (state === "lost" || finished()) return;
    state = "lost";
    last.joined = last.unanswered = clock;
    cover.say(isPhone ? "cover.phone.out-of-touch" : "cover.out-of-touch");
    cover.show(true);
  };

  const end = () => {
    state = "ended";
    document.getElementById("bar").hidden = true;
    cover.say(isPhone ? "cover.phone.ended" : "cover.sharing-ended");
    cover.show(true);
  };

  // The replaceState of `page.js` never changes the query.
  const setQuery = (query) =>
    History.prototype.replaceState.call(history, history.state, "", location.pathname + query + location.hash);

  const reload = () => {
    state = "reloading";
    if (isComputer) setQuery(`?key=${key}`);
    location.reload();
    // The reload can be cancelled or never answered. Retrying too soon would cancel a slow one.
    setTimeout(() => {
      state = "starting";
      lose();
    }, RELOAD_MS);
  };

  window.WebSocket = class extends WebSocket {
    #abandoned = false;
    #registered = false;
    opened = clock;

    constructor(address, ...rest) {
      super(`${address}?page=${pageId}`, ...rest);
      socket = this;
      // These listeners come before Flet's, and so decide what it hears.
      for (const type of ["open", "message", "error", "close"]) {
        this.addEventListener(type, (event) => {
          if (this.#abandoned || finished() || !this.#passes(event)) event.stopImmediatePropagation();
        });
      }
    }

    #passes({ type, data, code }) {
      if (type === "open" && hasDrawn && !isGuest) {
        // The owner's session holds unfinished forms, so it is resumed. Flet freezes if it resumes
        // into a page that is already drawn, hence the reload. A guest just gets a new session.
        reload();
      } else if (type === "message") {
        last.heard = clock;
        const isHeartbeat = data === "";
        this.#registered ||= !isHeartbeat;
        if (this.#registered && state !== "joined") join();
        if (!isHeartbeat) stopReading();
        return !isHeartbeat;
      } else if (type === "close" && socket === this) {
        code === LINK_ENDED ? end() : lose();
      }
      return !finished();
    }

    // A browser reports a close only after waiting for the other end to agree.
    abandon() {
      if (this.#abandoned || this.readyState === WebSocket.CLOSED) return;
      this.dispatchEvent(new CloseEvent("close", { code: 1006 }));
      this.#abandoned = true;
      this.close();
    }
  };

  const askServer = async () => {
    try {
      const { status } = await fetch(`/?key=${key}`, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) });
      if (status !== LINK_WAITING) last.answered = clock;
      // For the computer's own browser, the server's refusal says where to find the address.
      if (status === 403 && !finished()) isComputer ? reload() : end();
    } catch {
      // It is asked again in a second.
    }
  };

  // While the server is unreachable, the old socket may still recover. Once the server answers, a
  // silent socket is dead. Flet waits ever longer between its attempts, hence the reload.
  const rejoin = () => {
    askServer();
    if (clock - last.answered > 2) {
      last.unanswered = clock;
      if (!isComputer && clock - last.joined === UNTIL_SECOND_MESSAGE) {
        cover.say(isPhone ? "cover.phone.still-out-of-touch" : "cover.still-out-of-touch");
      }
    } else if (clock - last.unanswered >= UNTIL_RELOAD) {
      reload();
    } else if (clock - Math.max(last.unanswered, socket.opened) >= UNTIL_NEW_SOCKET) {
      socket.abandon();
    }
  };

  setInterval(() => {
    if (!socket || document.hidden) return;
    clock += 1;
    if (state === "joined" && clock - last.heard > UNTIL_LOST) lose();
    if (state === "lost") rejoin();
    if (clock - readingSince > LONGEST_READING) stopReading();
  }, 1000);

  // Picked files travel as one message, and the server hangs up on one that is too large. They are
  // swapped before Flet reads them, for a name that `companion/ui/runtime/files.py` refuses.
  const checkPick = ({ target }) => {
    const megabytes = [...target.files].reduce((sum, file) => sum + file.size, 0) / 2 ** 20;
    if (megabytes > MOST_PICKED_MB) {
      const standIn = new DataTransfer();
      standIn.items.add(new File([], `tableside-pick-over-${MOST_PICKED_MB}-mb`));
      target.files = standIn.files;
    } else if (megabytes > 1 && state === "joined") {
      // Flet's client stands still while it packs them, which would look like a dead page.
      readingSince = clock;
      cover.say("cover.reading-files");
      cover.show(true);
    }
  };
  // The picker's element is not in the document, so its events do not reach the window.
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") this.addEventListener("change", checkPick, { capture: true });
    HTMLElement.prototype.click.call(this);
  };

  // Over plain HTTP a page has no clipboard, and Flutter would copy nothing without a word.
  const copyBySelection = (text) => {
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    field.style.cssText = "position: fixed; top: 0; opacity: 0; font-size: 16px; user-select: text";
    document.body.appendChild(field).select();
    field.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return copied;
  };
  if (!navigator.clipboard) {
    navigator.clipboard = {
      async writeText(text) {
        if (copyBySelection(text)) return;
        if (state === "joined") cover.say("cover.copy-by-hand");
        prompt(document.querySelector("#cover p").textContent, text);
      },
      readText: () => Promise.reject(new DOMException("Only over HTTPS", "NotAllowedError")),
    };
  }

  // Unlike a cookie, it stays with this port. Data folders that take turns at a port have a key each.
  // `refused.js` reads them.
  const rememberKey = () => {
    try {
      localStorage.setItem(`tableside.key.${key}`, "");
      setQuery("");
    } catch {
      // Then the address has to keep it.
    }
  };

  if (isComputer) rememberKey();
  // An icon on the home screen would open the manifest's address, which has no key.
  else document.querySelector("link[rel=manifest]")?.remove();
  flet.webSocketEndpoint = `/${encodeURIComponent(key)}/ws`;
  cover.progress(0.4);
}
