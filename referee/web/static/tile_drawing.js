// Draws a board as tiles, and sets the server's verdict among them.
import { find, findAll } from "./page.js";

function tileButton(tile, place, picked) {
  const button = document.createElement("button");
  button.append(find(`#keys [data-tile="${tile}"] .tile`).cloneNode(true));
  Object.assign(button.dataset, { tap: "pick", place });
  button.ariaPressed = String(picked.has(place));
  return button;
}

/** The rows stay, with their remarks, so that nothing jumps while the next verdict is on its way. */
export function drawBoard({ sets, active }, picked, { oneSet }) {
  const holder = find("#sets");
  const rows = oneSet ? [sets[0] ?? []] : [...sets, []];
  while (holder.children.length > rows.length) holder.lastElementChild.remove();
  rows.forEach((tiles, set) => {
    const row =
      holder.children[set] ?? holder.appendChild(find("#set-template").content.firstElementChild.cloneNode(true));
    const slot = find(".slot", row);
    for (const old of findAll('[data-tap="pick"]', row)) old.remove();
    slot.before(...tiles.map((tile, at) => tileButton(tile, `${set}:${at}`, picked)));
    slot.dataset.set = set;
    row.classList.toggle("active", oneSet || set === active);
    row.classList.toggle("unfinished", set === active && tiles.length > 0 && tiles.length < 3);
    if (!tiles.length) drawRemarks(row);
  });
  holder.classList.toggle("picking", picked.size > 0);
}

function drawRemarks(row, part) {
  row.dataset.state = part?.dataset.state ?? "";
  find(".set-remarks", row).replaceChildren(...(part?.childNodes ?? []));
}

/** With no verdict, it clears the last. */
export function drawVerdict(verdict) {
  const parts = (name) => (verdict ? findAll(`[data-part="${name}"]`, verdict) : []);
  const [[headline], sets] = [parts("headline"), parts("set")];
  findAll("#sets .set").forEach((row, set) => {
    drawRemarks(row, sets[set]);
  });
  find("#verdict").replaceChildren(...parts("headline"));
  find("#remarks").replaceChildren(...(parts("remarks")[0]?.children ?? []));
  find("#rescue").hidden = !sets.some((part) => part.dataset.state === "invalid");
  for (const form of findAll("form[data-ruling]")) form.hidden = !headline?.dataset.legal;
}
