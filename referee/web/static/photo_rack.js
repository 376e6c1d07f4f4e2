// A photo of a rack that is being scored. It types the tiles into the field, and nothing counts until Done.
import { onPhoto, read } from "./camera.js";
import { correctAt } from "./correction.js";
import { delegate, find } from "./page.js";
import { drawReading } from "./photo_drawing.js";
import { asRack, tilesOf } from "./reading.js";

let onShow;

const spelled = (reading) => tilesOf(reading).flat().join(" ");

function take(reading) {
  if (!reading) return;
  onShow = reading;
  find("#typed").value = spelled(reading);
  find("#typed").dispatchEvent(new Event("input", { bubbles: true }));
}

onPhoto("rack", async (photo) => {
  const reading = await read(photo);
  take(reading && asRack(reading));
});

delegate("click", ".rack #photo", async (_, tap) => take(await correctAt(onShow, tap)));

// The photo stays only while the field says what the photo does.
delegate("input", "#typed", (field) => {
  drawReading(onShow && field.value && field.value === spelled(onShow) ? onShow : undefined);
});
