// Loads the page, and starts over if a file is lost on the way, as when the Wi-Fi drops.
// It is async and has no static import, so that no other file can keep it from running.

const LONGEST_SILENCE = 4000;

let timer = 0;
let loaded = false;

function restartTimer() {
  clearTimeout(timer);
  if (!loaded) timer = setTimeout(reloadIfReachable, LONGEST_SILENCE);
}

/** Reloading while the host is out of reach would end on the browser's error page. */
async function reloadIfReachable() {
  restartTimer();
  const answer = await fetch("/ping", { credentials: "omit" }).catch(() => null);
  if (answer && !loaded) location.reload();
}

/** @param {HTMLLinkElement} link */
function hasRules(link) {
  try {
    return Boolean(link.sheet?.cssRules.length);
  } catch {
    return false; // Chromium denies access to a sheet that failed
  }
}

async function load() {
  const documentLoaded = new Promise((resolve) => {
    if (document.readyState === "complete") resolve(null);
    addEventListener("load", resolve);
  });
  const [{ loadWords }] = await Promise.all([import("./words.js"), documentLoaded]);
  const links = [...document.querySelectorAll("link")];
  if (!links.filter(({ rel }) => rel === "stylesheet").every(hasRules)) return;
  await loadWords();
  await import("./main.js");
  loaded = true;
  clearTimeout(timer);
}

// Each file that arrives gives the rest more time, so a slow network is no reason to start over.
new PerformanceObserver(restartTimer).observe({ type: "resource" });
restartTimer();
load();
