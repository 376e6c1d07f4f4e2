// The dialog in which a person says what a tile in a photo really is. Each function resolves to the corrected reading,
// or to undefined if the dialog is closed.
import { delegate, find, findAll, onTap } from "./page.js";
import { drawCloseUp, pointOf } from "./photo_drawing.js";
import * as readings from "./reading.js";

/** `actions` has a function for each button to offer, and `withTile` is for the keys. */
async function ask(reading, mark, actions, withTile) {
  const dialog = find("#correction");
  drawCloseUp(reading, mark);
  for (const part of findAll("[data-offer]", dialog)) part.hidden = !actions[part.dataset.offer];
  for (const key of findAll("[data-as]", dialog)) key.ariaPressed = String(key.dataset.as === mark.tile);
  dialog.returnValue = "";
  dialog.showModal();
  find("#correction-title").focus();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (!dialog.returnValue) return undefined;
  const corrected = actions[dialog.returnValue]?.() ?? withTile(dialog.returnValue);
  return reading.rack ? readings.asRack(corrected) : corrected;
}

export function correctTile(reading, place) {
  const [[set, position], mark] = [place, readings.markAt(reading, place)];
  const length = reading.rack ? 0 : reading.sets[set].marks.length;
  const actions = {
    confirm: () => readings.changed(reading, place, mark.tile),
    remove: () => readings.removed(reading, place),
    join: reading.sets.length > 1 && (() => readings.joined(reading, place)),
    "split-before": length && position > 0 && (() => readings.split(reading, place)),
    "split-after": position + 1 < length && (() => readings.split(reading, [set, position + 1])),
  };
  return ask(reading, mark, actions, (tile) => readings.changed(reading, place, tile));
}

const askMissed = (reading, point, withTile) => ask(reading, readings.markFor(reading, point), { add: true }, withTile);

export function addToSet(reading, set) {
  return askMissed(reading, readings.pointAfter(reading, set), (tile) => readings.appended(reading, set, tile));
}

/** For a tap on the photo: on a tile, or where one was missed. */
export function correctAt(reading, tap) {
  const point = pointOf(tap);
  const place = readings.placeAt(reading, point);
  return place
    ? correctTile(reading, place)
    : askMissed(reading, point, (tile) => readings.added(reading, point, tile));
}

onTap("correct", (button) => find("#correction").close(button.dataset.offer));
onTap("correct-tile", (key) => find("#correction").close(key.dataset.as));
onTap("close-correction", () => find("#correction").close(""));
delegate("click", "#correction", (dialog, { target, clientY }) => {
  if (target === dialog && clientY < dialog.getBoundingClientRect().top) dialog.close("");
});
