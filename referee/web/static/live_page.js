// Keeps the page true. Every snapshot says what it should be showing, so a refresh that fails is made at the next.
import { isInOurLanguage, isShowingLocation, show, visit } from "./navigation.js";
import { announce, find, on, page, patch } from "./page.js";
import { requestPage } from "./requests.js";

const PATIENCE_MS = 3_000;

let refreshing = false;
let latest;

async function catchUp() {
  const { revision, under_way } = latest;
  const underWay = String(under_way ?? "");
  const shown = page();
  if (refreshing || document.body.classList.contains("waiting")) return;
  if (!isShowingLocation()) return visit(location.href, { quiet: true });
  if (revision === shown.revision && underWay === shown.underWay) return;
  if ("follows" in shown && underWay && underWay !== shown.underWay)
    return visit(`/games/${underWay}${shown.follows}`, { quiet: true });
  if ("still" in shown) {
    Object.assign(shown, { revision, underWay });
    return announce("changed");
  }
  const before = latest;
  refreshing = true;
  await refresh();
  refreshing = false;
  if (latest !== before) catchUp();
}

async function refresh() {
  const [element, url] = [find("#page"), location.href];
  const reply = await requestPage(url, { quiet: true, patience: PATIENCE_MS });
  if (!reply || !element.isConnected || url !== location.href || document.body.classList.contains("waiting")) return;
  const { view, revision, underWay } = find("#page", reply.document).dataset;
  const isSamePage = reply.url === url && view === page().view && isInOurLanguage(reply.document);
  if (!isSamePage) return show(reply, { replace: true });
  Object.assign(page(), { revision, underWay });
  document.title = reply.document.title;
  patch(reply.document, "[data-live]");
}

on("snapshot", (snapshot) => {
  latest = snapshot.screens;
  catchUp();
});
