// Workarounds for Flet and Flutter that every way of running the app in a browser needs.
"use strict";

// Flet's client asks a public CDN for an animation library that Tableside does not use.
document.body.append = function (...nodes) {
  const own = (node) => !node.src || [location.origin, "null"].includes(new URL(node.src).origin);
  Element.prototype.append.apply(this, nodes.filter(own));
};

// Flet can only add history entries. This keeps one for each parent of the screen on show, so
// that the system's Back goes up one screen, and leaves the app from home.
{
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);
  const routeOf = (url) => new URL(url ?? location.href, location.href).hash.slice(1) || "/";
  const addressOf = (url) => `${location.pathname}${location.search}#${routeOf(url)}`;
  const isAbove = (route, other) => route !== other && other.startsWith(route.replace(/\/?$/, "/"));
  const trail = () => history.state?.trail ?? [routeOf()];
  let arrived = null;
  let queue = Promise.resolve();

  addEventListener("popstate", (event) => {
    if (arrived) {
      event.stopImmediatePropagation();
      arrived();
      arrived = null;
    }
  });
  history.replaceState = (state, title, url) =>
    replace({ ...state, trail: [...trail().slice(0, -1), routeOf(url)] }, title, addressOf(url));
  history.pushState = (state, title, url) => {
    queue = queue.then(async () => {
      const parents = trail().filter((route) => isAbove(route, routeOf(url)));
      const surplus = trail().length - parents.length;
      if (surplus > 1) {
        await new Promise((resolve) => {
          arrived = resolve;
          history.go(1 - surplus);
        });
      }
      (surplus ? replace : push)({ ...state, trail: [...parents, routeOf(url)] }, title, addressOf(url));
    });
  };
}

// Safari restores a page from its back/forward cache with Flutter's frames stopped.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// For a character that no loaded font has, Flutter fetches a slice of a Noto family. One file of
// ours stands in for all the slices of each kind.
{
  const fetchAsAsked = window.fetch.bind(window);
  const standIns = [
    [/assets\/fonts\/notosans(jp|kr|sc|tc|hk)\//, "fonts/fallback/cjk.woff2"],
    [/assets\/fonts\/noto(coloremoji|sanssymbols2?)\//, "fonts/fallback/emoji.woff2"],
  ];
  // Flutter would retry a failed font in a tight loop, so every request gets some font. The offline
  // app always has the last one.
  const anyFont = () =>
    fetchAsAsked("assets/fonts/roboto.woff2").catch(() => fetchAsAsked("fonts/first/Mplus1-Bold.woff2"));
  window.fetch = (resource, options) => {
    if (!/assets\/fonts\/noto/.test(String(resource))) return fetchAsAsked(resource, options);
    const standIn = standIns.find(([family]) => family.test(String(resource)));
    return standIn ? fetchAsAsked(standIn[1]).catch(anyFont) : anyFont();
  };
}

// Flet has no way to call a page's script. So the Scan screen sends its requests by opening
// addresses that start with `tableside:`, and reads the reports as if they were the clipboard,
// which the app reads for nothing else. See `companion/ui/runtime/scanner.py`.
{
  const openAsAsked = window.open.bind(window);
  let scanner = null;
  window.open = (address, ...rest) => {
    const [, request, argument] = /^tableside:(\w+)\??(.*)/.exec(address) ?? [];
    if (!request) return openAsAsked(address, ...rest);
    scanner ??= import("./scanner/scanner.js");
    // Over plain HTTP a page has no clipboard.
    (navigator.clipboard ??= {}).readText = async () => (await scanner).nextReports();
    scanner.then(({ requests }) => requests[request](argument));
    return null;
  };
}

// Before iOS 18.4, which also brought `Iterator`, an installed app has a wake lock that does
// nothing. Without it, Flet's client keeps the screen on by playing a video.
if (navigator.standalone && !window.Iterator) {
  delete Navigator.prototype.wakeLock;
  // Python's request comes too late to count as a tap's, but a video that a tap has once started
  // may be started again at any time.
  addEventListener("touchend", function allowVideo() {
    const video = window.noSleep?.noSleepVideo;
    if (!video) return;
    removeEventListener("touchend", allowVideo, true);
    if (!video.paused) return;
    video.play().catch(() => {});
    video.pause();
  }, true);
}
