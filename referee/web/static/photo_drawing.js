// Draws a reading over its photo, in an SVG whose units are the photo's pixels.
import { find } from "./page.js";
import { marksOf, middleOf, widthOf } from "./reading.js";

const MARGIN = 1.6; // About the tiles, in tile widths: room to tap one that was missed.

function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

function picture({ picture: href, width, height }) {
  const image = shape("image", { href, width, height });
  image.addEventListener("error", () => image.remove()); // After a reload only the reading is left.
  return image;
}

/** The name goes on the tile's foot, where it does not hide the numeral. */
function drawnMark(mark) {
  const [middle, foot] = [middleOf(mark), middleOf({ corners: [mark.corners[2], null, mark.corners[3]] })];
  const [x, y] = [0, 1].map((axis) => 0.3 * middle[axis] + 0.7 * foot[axis]);
  const size = widthOf(mark);
  return shape(
    "g",
    { class: `mark ${mark.tile[0]}${mark.doubtful ? " doubtful" : ""}` },
    shape("polygon", { points: mark.corners.join(" ") }),
    shape("rect", { x: x - 0.48 * size, y: y - 0.25 * size, width: 0.96 * size, height: 0.5 * size, rx: 0.1 * size }),
    shape("text", { x, y, "font-size": 0.42 * size }, mark.doubtful ? `${mark.tile}?` : mark.tile),
  );
}

function drawnNumber(mark, number) {
  const [[x, y], size] = [mark.corners[0], widthOf(mark)];
  const text = shape("text", { x, y, "font-size": 0.42 * size }, number);
  return shape("g", { class: "set-number" }, shape("circle", { cx: x, cy: y, r: 0.32 * size }), text);
}

/** The part of the photo that holds the tiles. */
function frame(reading) {
  const marks = marksOf(reading);
  const margin = MARGIN * Math.max(...marks.map(widthOf));
  const [[left, width], [top, height]] = [reading.width, reading.height].map((length, axis) => {
    const along = marks.flatMap(({ corners }) => corners.map((corner) => corner[axis]));
    const start = Math.max(0, Math.min(...along) - margin);
    return [start, Math.min(length, Math.max(...along) + margin) - start];
  });
  return [left, top, width, height];
}

/** With no reading, it hides the last. */
export function drawReading(reading) {
  const svg = find("#photo");
  find("#photo-holder").hidden = !reading;
  if (!reading) return;
  const shown = find("image", svg);
  const sets = reading.sets.map(({ marks }) => shape("g", { class: "photo-set" }, ...marks.map(drawnMark)));
  const numbers = reading.rack ? [] : reading.sets.map(({ marks }, set) => drawnNumber(marks[0], set + 1));
  svg.setAttribute("viewBox", frame(reading).join(" "));
  svg.replaceChildren(shown?.href.baseVal === reading.picture ? shown : picture(reading), ...sets, ...numbers);
  find("#photo-doubts")?.toggleAttribute("hidden", !marksOf(reading).some(({ doubtful }) => doubtful));
}

export function drawCloseUp(reading, mark) {
  const [[x, y], size] = [middleOf(mark), widthOf(mark)];
  find("#close-up").setAttribute("viewBox", [x - 1.3 * size, y - size, 2.6 * size, 2 * size].join(" "));
  find("#close-up").replaceChildren(picture(reading), shape("polygon", { points: mark.corners.join(" ") }));
}

/** The pixel of the photo that was tapped. */
export function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(find("#photo").getScreenCTM().inverse());
  return [x, y];
}
