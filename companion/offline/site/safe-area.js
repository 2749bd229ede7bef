// Flutter's SafeArea does nothing on the web. A browser's own bars keep a tab clear of the notch
// and the home indicator, but an installed app has to keep clear itself.
"use strict";

// Calls `changed` with the left, top, right and bottom insets whenever they change.
function watchSafeArea(changed) {
  if (matchMedia("(display-mode: standalone)").matches) {
    // The insets are 0 unless the viewport asks for the whole screen, and Flutter puts in its own.
    new MutationObserver(() => {
      const viewport = document.querySelector("meta[name=viewport]:not([content*=viewport-fit])");
      if (viewport) viewport.content += ", viewport-fit=cover";
    }).observe(document.head, { childList: true });
  }
  const probes = ["left", "top", "right", "bottom"].map((side) => {
    const probe = document.createElement("div");
    probe.style.cssText = `position: fixed; visibility: hidden; width: env(safe-area-inset-${side}, 0px)`;
    return document.documentElement.appendChild(probe);
  });
  const observer = new ResizeObserver(() => changed(probes.map((probe) => probe.offsetWidth)));
  probes.forEach((probe) => observer.observe(probe));
}
