// The tile keyboard's page: three boards (the table, the table after a move, and a rack), judged at every tap.
import * as boards from "./board.js";
import { recallFromTonight, remember } from "./memory.js";
import { announce, delegate, find, findAll, on, onTap, page } from "./page.js";
import { addReading } from "./photo_board.js";
import { latestOnly } from "./requests.js";
import { drawBoard, drawVerdict } from "./tile_drawing.js";

const EMPTY = boards.boardOf([]);
const START = { mode: "table", table: EMPTY, move: null, rack: EMPTY, opening: false };
const UNDO_STEPS = 200;

const fetchVerdict = latestOnly();
const picked = new Set();
let state = recallFromTonight("tiles") ?? START;
let earlier = [];
let verdictIsMissing = false;

/** Until it is touched, the move is the table. */
const board = () => state[state.mode] ?? state.table;
const isMove = () => state.mode === "move" && state.move !== null;
const isFromPhoto = () => Boolean(state.table.reading || (isMove() && state.move.reading));

function fields() {
  const query = new URLSearchParams({ table: boards.spelled(state.table) });
  if (isMove()) query.set("move", boards.spelled(state.move));
  addReading(query, "table", state.table);
  if (isMove()) addReading(query, "move", state.move);
  if (state.mode === "rack") query.set("rack", boards.spelled(state.rack));
  if (state.opening) query.set("opening", "yes");
  if (find("#rules-of")) query.set("player", find("#rules-of").value);
  return query;
}

function hint() {
  if (state.mode === "move")
    return state.table.sets.length ? state.move === null && "rearrange" : !state.move && "move";
  return !board().sets.length && state.mode;
}

function draw() {
  for (const key of findAll("[data-mode]")) key.ariaPressed = String(key.dataset.mode === state.mode);
  for (const text of findAll("[data-hint]")) text.hidden = text.dataset.hint !== hint();
  drawBoard(board(), picked, { oneSet: state.mode === "rack" });
  announce("board", state);
  find("#opening").checked = state.opening;
  find("#best").hidden = state.mode !== "rack" || !state.rack.sets.length;
  for (const link of findAll("#best, #rescue")) link.search = fields();
  for (const form of findAll("form[data-ruling]")) {
    const inputs = [["kind", "verdict"], ...fields()].map(([name, value]) =>
      Object.assign(document.createElement("input"), { type: "hidden", name, value }),
    );
    form.replaceChildren(...inputs, find("button", form));
  }
}

async function judge({ quiet = false } = {}) {
  const hasVerdict = () => page().view === "tiles" && (isMove() || (state.mode === "table" && board().sets.length > 0));
  if (!hasVerdict()) return drawVerdict(null);
  const reply = await fetchVerdict(`${page().base}/${isFromPhoto() ? "photo" : "tiles"}/verdict?${fields()}`, {
    quiet,
  });
  if (reply === undefined || !hasVerdict()) return;
  verdictIsMissing = reply === null;
  drawVerdict(reply?.document);
  announce("judged");
}

async function become(next) {
  state = next;
  picked.clear();
  remember("tiles", state);
  draw();
  scrollToTheWork();
  await judge();
  if (page().view === "tiles" && !picked.size) scrollToTheWork();
}

/** To the hint, or else to the set being entered and the one before it. */
function scrollToTheWork() {
  if (state[state.mode]?.reading) return;
  const active = find(".set.active");
  for (const element of hint() ? [find(".hint:not([hidden])")] : [active.previousElementSibling, active]) {
    element?.scrollIntoView({ block: "nearest" });
  }
}

function change(changes) {
  earlier = [...earlier.slice(-UNDO_STEPS), state];
  become({ ...state, ...changes });
}

/** Puts a board in place of the one on show. A rack is always one row. Another table makes the move start afresh. */
function enter(next) {
  if (state.mode === "rack") return change({ rack: { sets: next.sets.length ? [next.sets.flat()] : [], active: 0 } });
  const isSameTable = boards.spelled(next) === boards.spelled(state.table);
  if (state.mode === "move" && (state.move || !isSameTable)) return change({ move: next });
  change(isSameTable ? { table: { ...state.table, ...next } } : { table: next, move: null });
}

const closed = ({ sets }) => boards.boardOf(sets);

onTap("tile", (key) => enter(boards.withTile(board(), key.dataset.tile, { inOrder: state.mode === "move" })));
onTap("run", () => enter(closed(boards.withRun(board()))));
onTap("group", () => enter(closed(boards.withGroup(board()))));
onTap("next-set", () => enter(boards.movedTo(board(), board().sets.length, picked)));
onTap("slot", (slot) => enter(boards.movedTo(board(), Number(slot.dataset.set), picked)));
onTap("erase-tile", () => enter(boards.erased(board(), picked)));
onTap("mode", (key) => become({ ...state, mode: key.dataset.mode }));
onTap("undo-tiles", () => earlier.length && become(earlier.pop()));
onTap("clear-tiles", () => change({ table: START, move: { move: null }, rack: { rack: EMPTY } }[state.mode]));
onTap("pick", (tile) => {
  if (!picked.delete(tile.dataset.place)) picked.add(tile.dataset.place);
  tile.ariaPressed = String(picked.has(tile.dataset.place));
  find("#sets").classList.toggle("picking", picked.size > 0);
});
onTap("fold-keys", (key) => {
  find("#keys").hidden = !find("#keys").hidden;
  key.ariaExpanded = String(!find("#keys").hidden);
});
delegate("change", "#opening, #rules-of", () => become({ ...state, opening: find("#opening").checked }));

on("page", () => page().view === "tiles" && become(state));
on("boards", (changes) => {
  if (page().view === "tiles") return change(changes);
  state = { ...state, ...changes };
  remember("tiles", state);
});
on("changed", () => page().view === "tiles" && judge({ quiet: true }));
on("snapshot", () => page().view === "tiles" && verdictIsMissing && judge({ quiet: true }));
