// What this phone remembers across a reload. A browser that forbids storage remembers until then.

const EVENING_MS = 8 * 3600 * 1000;
const held = new Map();

export function remember(key, value) {
  const text = JSON.stringify({ value, at: Date.now() });
  held.set(key, text);
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    // It is still held.
  }
}

export function recall(key, longest = Number.POSITIVE_INFINITY) {
  try {
    const { value, at } = JSON.parse(held.get(key) ?? localStorage.getItem(key));
    return Date.now() - at < longest ? value : undefined;
  } catch {
    return undefined;
  }
}

/** For what was half entered, and would be a surprise next week. */
export const recallFromTonight = (key) => recall(key, EVENING_MS);
