// What was read from a photo, and a person's corrections to it. It judges nothing: that is the server's work.
//
// A reading is `{picture, width, height, sets, confirmed}`. A set is `{marks, doubtful}`, and a mark is
// `{tile, doubtful, corners}`, with the corners clockwise from the top left of the tile's face. A place is
// `[set, position]`. Each function returns a new reading.

const BESIDE = { along: 1.7, across: 0.6 }; // How far from a tile the next in its row may be, in its widths and heights.

const minus = ([x, y], [u, v]) => [x - u, y - v];
const distance = (one, other) => Math.hypot(...minus(one, other));

export const middleOf = ({ corners: [a, , c] }) => [(a[0] + c[0]) / 2, (a[1] + c[1]) / 2];
export const widthOf = ({ corners: [a, b] }) => distance(a, b);
export const marksOf = ({ sets }) => sets.flatMap(({ marks }) => marks);
export const markAt = ({ sets }, [set, position]) => sets[set].marks[position];
export const tilesOf = ({ sets }) => sets.map(({ marks }) => marks.map(({ tile }) => tile));

/** From the JSON of `referee read`, and the address of the picture. */
export function readingOf({ sets, tiles, doubtful_sets, width, height }, picture) {
  const setOf = (_, at) => ({
    marks: tiles.filter(({ set }) => set === at + 1),
    doubtful: doubtful_sets.includes(at + 1),
  });
  return { picture, width, height, sets: sets.map(setOf), confirmed: false };
}

/** As `web/doubts.py` reads them. */
export function doubtsOf({ sets }) {
  const ofSet = ({ marks, doubtful }, set) => [
    doubtful && set + 1,
    ...marks.map((mark, position) => mark.doubtful && `${set + 1}:${position + 1}`),
  ];
  return sets.flatMap(ofSet).filter(Boolean).join(" ");
}

/** Nearest to the point first. */
function placesNear(reading, point) {
  const away = (place) => distance(middleOf(markAt(reading, place)), point);
  const places = reading.sets.flatMap(({ marks }, set) => marks.map((_, position) => [set, position]));
  return places.sort((one, other) => away(one) - away(other));
}

/** How far a point is from a tile's middle: along its row in tile widths, and across it in tile heights. */
function offset(mark, point) {
  const [a, b, , d] = mark.corners;
  const cross = ([x, y], [u, v]) => x * v - y * u;
  const [right, down, to] = [minus(b, a), minus(d, a), minus(point, middleOf(mark))];
  return {
    along: Math.abs(cross(to, down) / cross(right, down)),
    across: Math.abs(cross(right, to) / cross(right, down)),
  };
}

/** Undefined where no tile was read. */
export function placeAt(reading, point) {
  return placesNear(reading, point).find(
    (place) => Math.max(...Object.values(offset(markAt(reading, place), point))) < 0.62,
  );
}

/** Where one more tile would lie, at the end of a set. */
export function pointAfter({ sets }, set) {
  const [last, previous] = [sets[set].marks.at(-1), sets[set].marks.at(-2)];
  const step = previous ? minus(middleOf(previous), middleOf(last)) : minus(last.corners[0], last.corners[1]);
  return minus(middleOf(last), step);
}

/** A mark at a point, as large and as turned as the nearest. */
export function markFor(reading, point, tile) {
  const nearest = markAt(reading, placesNear(reading, point)[0]);
  return {
    tile,
    doubtful: false,
    corners: nearest.corners.map((corner) => minus(corner, minus(middleOf(nearest), point))),
  };
}

/** Puts rows in place of some sets, where the first of those was. A person has now said where the rows end. */
function replaced(reading, old, rows) {
  const sets = reading.sets.filter((_, set) => !old.includes(set));
  const fresh = rows.filter((marks) => marks.length).map((marks) => ({ marks, doubtful: false }));
  sets.splice(Math.min(...old), 0, ...fresh);
  return { ...reading, sets };
}

function withMarks(reading, at, change) {
  const sets = reading.sets.map((set, index) => (index === at ? { ...set, marks: change(set.marks) } : set));
  return { ...reading, sets: sets.filter(({ marks }) => marks.length) };
}

export function changed(reading, [set, position], tile) {
  return withMarks(reading, set, (marks) =>
    marks.map((mark, at) => (at === position ? { ...mark, tile, doubtful: false } : mark)),
  );
}

export const removed = (reading, [set, position]) =>
  withMarks(reading, set, (marks) => marks.filter((_, at) => at !== position));

export function split(reading, [set, position]) {
  const { marks } = reading.sets[set];
  return replaced(reading, [set], [marks.slice(0, position), marks.slice(position)]);
}

/** One row of several, in the order in which the tiles lie along the longest. */
function merged(rows) {
  const longest = rows.reduce((best, marks) => (marks.length > best.length ? marks : best));
  const [first, last] = longest.length > 1 ? [longest[0], longest.at(-1)].map(middleOf) : longest[0].corners;
  const [x, y] = minus(last, first);
  const along = (mark) => middleOf(mark)[0] * x + middleOf(mark)[1] * y;
  const start = (marks) => Math.min(...marks.map(along));
  const inOrder = (marks) => [...marks].sort((one, other) => along(one) - along(other));
  return [...rows].sort((one, other) => start(one) - start(other)).flatMap(inOrder);
}

/** Joins a tile's set to the set that lies nearest to that tile. */
export function joined(reading, place) {
  const [other] = placesNear(reading, middleOf(markAt(reading, place))).find(([set]) => set !== place[0]);
  const both = [place[0], other];
  return replaced(reading, both, [merged(both.map((set) => reading.sets[set].marks))]);
}

/** A missed tile joins the set beside it, or the two that it lies between. With none, it is a set of its own. */
export function added(reading, point, tile) {
  const isBeside = (mark) => Object.entries(offset(mark, point)).every(([axis, away]) => away < BESIDE[axis]);
  const beside = reading.sets.flatMap(({ marks }, set) => (marks.some(isBeside) ? [set] : []));
  const row = merged([...beside.map((set) => reading.sets[set].marks), [markFor(reading, point, tile)]]);
  return replaced(reading, beside.length ? beside : [reading.sets.length], [row]);
}

/** At the end of one set, whatever else lies near. */
export function appended(reading, set, tile) {
  return withMarks(reading, set, (marks) => [...marks, markFor(reading, pointAfter(reading, set), tile)]);
}

/** How a rack's tiles fall into sets does not matter. */
export function asRack(reading) {
  return {
    ...reading,
    rack: true,
    sets: marksOf(reading).length ? [{ marks: marksOf(reading), doubtful: false }] : [],
  };
}

export function confirmed(reading) {
  const sure = ({ marks }) => ({ marks: marks.map((mark) => ({ ...mark, doubtful: false })), doubtful: false });
  return { ...reading, sets: reading.sets.map(sure), confirmed: true };
}
