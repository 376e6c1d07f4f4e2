// What every module needs: finding things, taps, and the events by which modules speak to each other.
//
// "page": another page is on show.  "patched": some of its parts were replaced.  "snapshot": the server sent one.
// "changed": the game is no longer as the page showed it.  "setting": one of this phone's was changed.

export const find = (selector, within = document) => within.querySelector(selector);
export const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];

/** The facts that the server put on the page: `view`, `base`, `revision` and so on. */
export const page = () => find("#page").dataset;

const events = new EventTarget();

export function announce(name, detail) {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}

export function on(name, listener) {
  events.addEventListener(name, (event) => listener(event.detail));
}

/** Listens for a DOM event on whatever matches a selector, now or on any later page. */
export function delegate(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) listener(element, event);
  });
}

export function onTap(name, listener) {
  delegate("click", `[data-tap="${name}"]`, listener);
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const served = new WeakMap();

/** Notes how the server sent each part, before any script has drawn on it. */
export function noteParts() {
  for (const part of findAll("[data-live], [data-redrawn]")) served.set(part, part.outerHTML);
}

/** Puts in those parts of a fresh copy of the page that differ. What was open stays open, and the focus stays. */
export function patch(fresh, selector) {
  const focused = document.activeElement?.id;
  for (const part of findAll(selector)) {
    const replacement = fresh.getElementById(part.id);
    if (!replacement || replacement.outerHTML === served.get(part)) continue;
    served.set(replacement, replacement.outerHTML);
    for (const details of findAll("details[id]", replacement)) {
      details.open = document.getElementById(details.id)?.open ?? details.open;
    }
    part.replaceWith(replacement);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  announce("patched");
}

noteParts();
