// What the browser remembers. Where storage is blocked, that lasts until the page is closed.

/** @param {"localStorage" | "sessionStorage"} kind */
function store(kind) {
  /** @type {Map<string, string>} */
  const fallback = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return window[kind].getItem(key) ?? fallback.get(key) ?? "";
      } catch {
        return fallback.get(key) ?? "";
      }
    },
    /** @param {string} key @param {string} value */
    set(key, value) {
      try {
        window[kind].setItem(key, value);
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

/** The name, the bell, the token and saved rules. */
export const device = store("localStorage");
/** How this tab joined, so that a reload asks nothing. */
export const tab = store("sessionStorage");

/** The secret that proves this browser's seat. Cookies would reach other ports too. */
export function token() {
  if (!/^[0-9a-f]{32}$/.test(device.get("token"))) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    device.set("token", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return device.get("token");
}
