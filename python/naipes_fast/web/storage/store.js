// The browser's local storage. What cannot be written there, because it is full or forbidden, is
// held in memory, so that it lasts at least as long as the tab.

const PREFIX = "naipes-fast.";

/** @type {Map<string, string>} */
const unwritten = new Map();

/**
 * Runs `use` on the storage. If the browser refuses, returns `fallback`.
 * @type {<T>(use: (storage: Storage) => T, fallback: T) => T}
 */
function withStorage(use, fallback) {
  try {
    return use(localStorage);
  } catch {
    return fallback;
  }
}

/** @param {string} key */
export const read = (key) =>
  unwritten.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key), null);

/** @type {(text: string | null) => any} Null if there is no text, or it is not JSON. */
export function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, text: string) => void} */
export function write(key, text) {
  unwritten.set(key, text);
  withStorage((storage) => {
    storage.setItem(PREFIX + key, text);
    unwritten.delete(key);
  }, undefined);
}

/** @param {string} key whether its latest value will be lost when the tab closes */
export const isUnwritten = (key) => unwritten.has(key);

/** @param {string} key */
export function erase(key) {
  unwritten.delete(key);
  withStorage((storage) => storage.removeItem(PREFIX + key), undefined);
  // There may be room now for what did not fit.
  for (const [other, text] of [...unwritten]) write(other, text);
}

export function keys() {
  const stored = withStorage((storage) => Object.keys(storage), []);
  const own = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...own, ...unwritten.keys()])];
}

/** @param {(key: string) => void} listener is told of each key that another tab changes */
export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

let hasAsked = false;

/** Asks the browser not to clear the storage when the disk fills up. Some ask the player first. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
