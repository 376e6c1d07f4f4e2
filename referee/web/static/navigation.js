// Follows links without leaving the page, because a new page would need a new tap before it could make a sound.
import { announce, delegate, find, findAll, noteParts } from "./page.js";
import { latestOnly, toast } from "./requests.js";

const fetchPage = latestOnly();
let shownUrl = location.href;

/** False after Back or Forward, until that page has arrived. */
export const isShowingLocation = () => shownUrl === location.href;

/** A page in another language cannot be swapped in, because the dialogs and the voice would keep the old one. */
export const isInOurLanguage = (fresh) => fresh.documentElement.lang === document.documentElement.lang;

/** Resolves to whether the page arrived. With `replace`, Back will not return to the page that is on show. */
export async function visit(url, { replace = false, ...options } = {}) {
  document.body.classList.add("waiting");
  const reply = await fetchPage(url, options);
  if (reply !== undefined) document.body.classList.remove("waiting");
  if (reply) show(reply, { replace });
  return Boolean(reply);
}

export function show({ url, document: fresh }, { replace }) {
  if (!find("#page", fresh) || !isInOurLanguage(fresh)) return location.assign(url);
  if (url !== location.href && replace && url === history.state?.from) return history.back();
  if (url !== location.href && replace) {
    history.replaceState({ from: history.state?.from }, "", url);
  } else if (url !== location.href) {
    const open = findAll("details[id][open]").map((details) => details.id);
    history.replaceState({ ...history.state, open, scrollY }, "");
    history.pushState({ from: location.href }, "", url);
  }
  shownUrl = url;
  document.title = fresh.title;
  find("#page").replaceWith(find("#page", fresh));
  noteParts();
  for (const id of history.state?.open ?? []) document.getElementById(id)?.setAttribute("open", "");
  scrollTo(0, history.state?.scrollY ?? 0);
  find("h1").focus({ preventScroll: true });
  toast("");
  announce("page");
}

delegate("click", "a[href]", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  if ("up" in link.dataset && history.state?.from) history.back();
  else visit(link.href);
});

history.scrollRestoration = "manual";
addEventListener("popstate", () => visit(location.href));
