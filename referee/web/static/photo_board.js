// A photo on the tile keyboard's page. A board that came from one has its `reading`, and is corrected through that.
//
// "board": the page has drawn this one.  "judged": it has drawn a verdict.  "boards": it is to take these.
import { onPhoto, read } from "./camera.js";
import { addToSet, correctAt, correctTile } from "./correction.js";
import { announce, delegate, find, findAll, on, onTap, page } from "./page.js";
import { drawReading } from "./photo_drawing.js";
import { asRack, confirmed, doubtsOf, tilesOf } from "./reading.js";

let state;

const readingOnShow = () => (page().view === "tiles" ? state[state.mode]?.reading : undefined);

export function boardFrom(reading) {
  const sets = tilesOf(reading);
  return { sets, active: sets.length, reading: sets.length ? reading : undefined };
}

/** Adds a photographed board to a query. Semicolons keep loose tiles apart. */
export function addReading(query, field, { sets, reading }) {
  if (!reading) return;
  query.set(field, sets.map((tiles) => tiles.join(" ")).join("; "));
  if (!reading.confirmed) query.set(`${field}-doubts`, doubtsOf(reading));
}

/** A move that was tapped in began from the table as it then was, and so starts afresh with another. */
function take(reading) {
  if (!reading) return;
  const stale = state.mode === "table" && !state.move?.reading ? { move: null } : {};
  announce("boards", { [state.mode]: boardFrom(reading), ...stale });
}

onPhoto("board", async (photo) => {
  const reading = await read(photo);
  take(reading && state.mode === "rack" ? asRack(reading) : reading);
  if (reading) find(".board").scrollTo(0, 0);
});

on("board", (drawn) => {
  state = drawn;
  const reading = readingOnShow();
  find("#page").classList.toggle("photographed", Boolean(reading));
  drawReading(reading);
  const marks = reading?.sets.flatMap((set) => set.marks) ?? [];
  findAll('#sets [data-tap="pick"]').forEach((button, at) => {
    button.classList.toggle("doubtful", Boolean(marks[at]?.doubtful));
    if (marks[at]?.doubtful) button.title = find("#correction").dataset.doubtful;
    if (reading) button.ariaPressed = null;
  });
});

on("judged", () => {
  const rows = findAll("#sets .set");
  findAll(".photo-set").forEach((set, at) => {
    set.dataset.state = rows[at]?.dataset.state ?? "";
  });
});

// Before the keyboard's own listeners, to which these taps mean picking and moving.
document.addEventListener(
  "click",
  async (event) => {
    const [reading, button] = [readingOnShow(), event.target.closest("#sets [data-tap]")];
    if (!reading || !button) return;
    event.stopPropagation();
    const { place, set } = button.dataset;
    take(await (place ? correctTile(reading, place.split(":").map(Number)) : addToSet(reading, Number(set))));
  },
  { capture: true },
);

delegate("click", ".board #photo", async (_, tap) => take(await correctAt(readingOnShow(), tap)));

onTap("confirm-reading", () => {
  const judged = (state.mode === "move" ? ["table", "move"] : ["table"]).filter((mode) => state[mode]?.reading);
  announce("boards", Object.fromEntries(judged.map((mode) => [mode, boardFrom(confirmed(state[mode].reading))])));
});

onTap("drop-photo", () => announce("boards", { [state.mode]: { ...state[state.mode], reading: undefined } }));
