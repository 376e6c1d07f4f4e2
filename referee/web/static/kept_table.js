// "Put it back as it was": a photo that the server keeps for one turn, and a second one to compare with it.
import { onPhoto, read, send } from "./camera.js";
import { recallFromTonight } from "./memory.js";
import { visit } from "./navigation.js";
import { announce, find, findAll, on, page } from "./page.js";
import { addReading, boardFrom } from "./photo_board.js";
import { drawReading } from "./photo_drawing.js";
import { readingOf } from "./reading.js";
import { toast } from "./requests.js";

let snapshot;
/** Noted when it is shown, since the turn may pass while the second photo is being taken. */
let kept;

/** Each part says by `data-kept` when it is to be seen. */
function draw() {
  const isKept = Boolean(snapshot?.screens.kept_table);
  const applies = { no: !isKept, yes: isKept, "time-up": isKept && snapshot.clock.phase === "time-up" };
  for (const part of findAll("[data-kept]")) part.hidden = !applies[part.dataset.kept];
}

onPhoto("keep", async (photo) => {
  const answer = await send("/kept-table", photo);
  if (answer) toast(answer.said);
});

onPhoto("table-now", async (photo) => {
  const now = await read(photo);
  if (!now) return;
  const boards = { table: boardFrom(kept), move: boardFrom(now) };
  const query = new URLSearchParams({ table: "" });
  for (const [field, board] of Object.entries(boards)) addReading(query, field, board);
  announce("boards", { mode: "move", opening: false, ...boards });
  visit(`${page().base}/photo/put-back?${query}`);
});

function noteKept() {
  const reading = find("#kept")?.dataset.reading;
  if (reading) kept = readingOf(JSON.parse(reading), find("#kept img").src);
}

/** The steps number the sets as the second photo does. */
function drawTableNow() {
  const now = recallFromTonight("tiles")?.move;
  const query = new URLSearchParams();
  if (now) addReading(query, "move", now);
  if (now?.reading && query.get("move") === new URLSearchParams(location.search).get("move")) drawReading(now.reading);
}

on("snapshot", (latest) => {
  snapshot = latest;
  draw();
});
for (const event of ["page", "patched"]) {
  on(event, draw);
  on(event, noteKept);
}
on("page", () => page().view === "put-back" && drawTableNow());
