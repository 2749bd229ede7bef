// For the page of `companion/ui/hosts/server/refusal_page.py`. It leaves for the app when it can.
"use strict";

{
  const LINK_WAITING = 423;
  const RETRY_MS = 2000;
  // As in `served.js`, which stores the keys.
  const STORED_AS = "tableside.key.";

  const main = document.querySelector("main");
  const ask = (address) => fetch(address, { method: "HEAD", cache: "no-store" });

  const openWithRememberedKey = async () => {
    for (const name of Object.keys(localStorage).filter((each) => each.startsWith(STORED_AS))) {
      const address = `/?key=${name.slice(STORED_AS.length)}`;
      if ((await ask(address)).ok) {
        // A redirect would lose the history entry's state, which Back depends on.
        history.replaceState(history.state, "", address + location.hash);
        location.reload();
        return true;
      }
    }
    return false;
  };

  const waitForHost = async () => {
    const answer = await ask(location.href).catch(() => null);
    if (answer && answer.status !== LINK_WAITING) location.reload();
    else setTimeout(waitForHost, RETRY_MS);
  };

  if (main.dataset.reason === "guard.key-needed") {
    main.hidden = true;
    openWithRememberedKey().catch(() => false).then((opening) => (main.hidden = opening));
  } else if (main.dataset.reason.endsWith("-waiting")) {
    waitForHost();
  }
}
