// What the tile keyboard's keys do. It judges nothing: that is the server's work.
//
// A board is `{sets, active}`. A tile is its short form, such as "r7" or "j". Tiles go into the active set, which may
// be the new one after the last. Each function returns a new board. A picked tile is "set:position".

const COLOURS = ["k", "b", "o", "r"];
const HIGHEST = 13;

const numberOf = (tile) => Number(tile.slice(1));
const isNumbered = (tile) => Boolean(tile) && tile !== "j";

export const boardOf = (sets) => ({ sets, active: sets.length });
export const spelled = ({ sets }) => sets.map((tiles) => tiles.join(" ")).join(", ");

/** Drops the sets that are empty, and keeps the same one active. */
function tidied(sets, active) {
  const kept = sets.filter((tiles) => tiles.length);
  return { sets: kept, active: sets[active]?.length ? kept.indexOf(sets[active]) : kept.length };
}

function withActive({ sets, active }, change) {
  return tidied(
    [...sets, []].map((tiles, at) => (at === active ? change(tiles) : tiles)),
    active,
  );
}

/** Before the first higher tile of its colour, where a hand would put it. */
function inserted(tiles, tile) {
  const at = tiles.findIndex((other) => other[0] === tile[0] && numberOf(other) > numberOf(tile));
  return at < 0 ? [...tiles, tile] : [...tiles.slice(0, at), tile, ...tiles.slice(at)];
}

export function withTile(board, tile, { inOrder }) {
  return withActive(board, (tiles) => (inOrder ? inserted(tiles, tile) : [...tiles, tile]));
}

/** Fills in between the last two tiles. From one tile alone it makes the shortest run. */
export function withRun(board) {
  return withActive(board, (tiles) => {
    const [previous, last] = [tiles.at(-2), tiles.at(-1)];
    if (!isNumbered(last)) return tiles;
    if (tiles.length === 1) {
      const first = Math.min(numberOf(last), HIGHEST - 2);
      return runOf(last[0], first, first + 2);
    }
    if (previous[0] !== last[0] || previous === last) return tiles;
    const ends = [numberOf(previous), numberOf(last)];
    return [...tiles.slice(0, -2), ...runOf(last[0], Math.min(...ends), Math.max(...ends))];
  });
}

function runOf(colour, first, last) {
  return Array.from({ length: last - first + 1 }, (_, step) => `${colour}${first + step}`);
}

/** Makes the last tile all four colours, unless it already has a neighbour of its number. */
export function withGroup(board) {
  return withActive(board, (tiles) => {
    const last = tiles.at(-1);
    if (!isNumbered(last) || numberOf(tiles.at(-2) ?? "j") === numberOf(last)) return tiles;
    return [...tiles.slice(0, -1), ...COLOURS.map((colour) => `${colour}${numberOf(last)}`)];
  });
}

function without(sets, picked) {
  return sets.map((tiles, set) => tiles.filter((_, at) => !picked.has(`${set}:${at}`)));
}

/** Takes away the picked tiles, or else the last one. */
export function erased({ sets, active }, picked) {
  if (picked.size) return tidied(without(sets, picked), active);
  return withActive({ sets, active: Math.min(active, sets.length - 1) }, (tiles) => tiles.slice(0, -1));
}

/** Makes a set the active one, and moves the picked tiles into it. */
export function movedTo({ sets }, target, picked) {
  const moving = sets.flatMap((tiles, set) => tiles.filter((_, at) => picked.has(`${set}:${at}`)));
  const left = [...without(sets, picked), []];
  left[target] = moving.reduce(inserted, left[target]);
  return tidied(left, target);
}
