// Shows the running match on the cover while Python starts, from the digest that every commit
// stores (see backend.js and cover_digest.py). It shows nothing that it cannot prove is current.
"use strict";

(() => {
  const FORMAT = 1;
  const page = document.getElementById("cover");
  const section = document.getElementById("cover-scores");
  if (page.hidden) return;
  const darkDevice = matchMedia("(prefers-color-scheme: dark)");
  const commits = new BroadcastChannel("tableside");
  const listening = new AbortController();
  const resizing = new ResizeObserver(fit);
  let scale = 1;
  let marked = false;

  // Resolves to null if there is none of the stored generation.
  const readDigest = () =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open("tableside");
      // Creating the database is for backend.js.
      opening.onupgradeneeded = () => opening.transaction.abort();
      opening.onerror = (event) => {
        // Firefox would report it as an error of the page.
        event.preventDefault();
        resolve(null);
      };
      opening.onsuccess = () => {
        try {
          const store = opening.result.transaction("files").objectStore("files");
          const [generation, digest] = [store.get("generation"), store.get("digest")];
          store.transaction.onabort = () => resolve(null);
          digest.onsuccess = () =>
            resolve(digest.result?.generation === (generation.result ?? 0) ? digest.result.text : null);
        } catch (error) {
          reject(error);
        } finally {
          opening.result.close();
        }
      };
    });

  // An address that is about anything else, such as a link or a finished match, gets no scores:
  // they would be taken for that thing's.
  function cardFor(digest) {
    const path = location.hash.slice(1).split("?")[0].replace(/\/-?$/, "");
    const onATab = /^(\/(history|players|stats|settings))?$/.test(path);
    const id = onATab ? digest.home : path.match(/^\/(?:match|history)\/([^/]+)/)?.[1];
    return digest.cards.find((card) => card.id === id);
  }

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  function show(digest) {
    const card = digest && cardFor(digest);
    const language = cover.reword(digest?.language, Boolean(card));
    page.dataset.theme = digest?.theme || (darkDevice.matches ? "dark" : "light");
    page.style.setProperty("--scale", (scale = digest?.scale ?? 1));
    page.classList.toggle("scores", Boolean(card));
    section.hidden = !card;
    resizing.disconnect();
    if (!card) {
      performance.mark("no-scores");
      return section.replaceChildren();
    }

    const words = card.words[language];
    const tiles = card.sides.map(({ names, score, light, dark }) => {
      const name = names.join(words.and);
      const tile = element("li", element("bdi", name));
      tile.dataset.name = name;
      tile.setAttribute("aria-label", score ? `${name}: ${score}` : name);
      if (score) tile.append(" ", element("b", score));
      tile.style.setProperty("--light", light);
      tile.style.setProperty("--dark", dark);
      return tile;
    });
    const list = element("ul", ...tiles);
    // Safari takes a list with no bullets for no list.
    list.setAttribute("role", "list");
    section.setAttribute("aria-label", words.title);
    section.replaceChildren(element("header", element("h2", words.title), element("div", words.stage)), list);
    fit();
    resizing.observe(section);
    // A task queued from a frame's callback runs once that frame has been painted.
    if (!marked) requestAnimationFrame(() => setTimeout(() => performance.mark("scores")));
    marked = true;
  }

  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = "bold 100px system-ui, sans-serif";
  const ems = (text) => ruler.measureText(text).width / 100;

  // Takes the number of columns that gives the largest figures; the fewest, if it is close. A name
  // may shrink, wrap and at last be cut, but a score is always whole.
  function fit() {
    const [header, list] = section.children;
    const [across, down] = [section.clientWidth, section.clientHeight - header.offsetHeight - 1];
    const tiles = [...list.children];
    const figureEms = tiles.map((tile) => ems(tile.querySelector("b")?.textContent.replace(/\d/g, "0") ?? ""));
    const widest = Math.max(ems("00"), ...figureEms);
    const grids = tiles.slice(0, 6).map((_, index) => {
      const columns = index + 1;
      const rows = Math.ceil(tiles.length / columns);
      const gap = down / rows > 52 ? 8 : 4;
      const width = (across - gap * index) / columns;
      const share = Math.max(1, Math.min((down + gap) / rows - gap, 112 * scale));
      // With less than this, the list scrolls.
      const height = Math.floor(Math.max(22, share));
      const padding = Math.min(16, width / 24);
      const figure = Math.min(height * 0.7, ((width - 3 * padding) * 0.5) / widest);
      return { rows, gap, width, height, padding, figure, merit: figure * Math.min(1, share / height) };
    });
    const best = Math.max(...grids.map(({ merit }) => merit));
    const grid = grids.find(({ merit }) => merit >= 0.8 * best) ?? grids[0];
    list.style.setProperty("--rows", grid.rows);
    for (const size of ["gap", "height", "padding", "figure"]) list.style.setProperty(`--${size}`, `${grid[size]}px`);

    tiles.forEach(({ firstChild: label, dataset: { name } }, index) => {
      const room = 0.97 * (grid.width - 3 * grid.padding - figureEms[index] * grid.figure);
      const most = Math.min(Math.max(grid.figure * 0.6, 15 * scale), grid.height * 0.6, 36 * scale);
      const least = Math.min(most, Math.max(most * 0.55, 12 * scale));
      const size = Math.max(least, Math.min(most, room / ems(name)));
      const lines = Math.max(1, Math.floor((grid.height - 2) / (1.2 * size)));
      label.style.fontSize = `${size}px`;
      label.style.webkitLineClamp = lines;
      // A wrapped line is seldom full.
      label.textContent = cutTo(name, (room / size) * (1 + 0.7 * (lines - 1)) + 0.01);
    });
  }

  // Cuts in the middle, as names that begin alike differ at the end.
  function cutTo(name, room) {
    if (ems(name) <= room) return name;
    const letters = Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(name), (each) => each.segment) : [...name];
    const end = `…${letters.splice(-2).join("").trimStart()}`;
    while (letters.length > 1 && ems(letters.join("") + end) > room) letters.pop();
    return letters.join("").trimEnd() + end;
  }

  // Storage that fails is for the app to report, and nothing here may stop it from starting.
  async function refresh() {
    try {
      const digest = JSON.parse(await readDigest());
      if (!listening.signal.aborted) show(digest?.format === FORMAT ? digest : null);
    } catch (error) {
      console.warn("No scores on the cover:", error);
      if (!listening.signal.aborted) show(null);
    }
  }

  // The cover comes back only for a failure, and by then these scores are old.
  cover.lifted = () => {
    if (listening.signal.aborted) return;
    listening.abort();
    commits.close();
    show(null);
    delete page.dataset.theme;
  };
  // The tiles look like the app's own, so a tap on one points to why nothing happens.
  section.onpointerdown = () => page.querySelector("p").animate({ opacity: [1, 0.2, 1] }, 500);
  commits.onmessage = refresh;
  addEventListener("hashchange", refresh, { signal: listening.signal });
  // A frozen page may have missed another tab's commits.
  document.addEventListener("visibilitychange", refresh, { signal: listening.signal });
  refresh();
})();
