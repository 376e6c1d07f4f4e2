// Takes a photo, shrinks it, and sends it to the referee's computer, which alone reads it.
import { delegate, find, onTap, page } from "./page.js";
import { readingOf } from "./reading.js";
import { request, toast } from "./requests.js";

const LONGEST_SIDE = 2400; // More adds nothing to a reading.
const ENOUGH_TO_SAY_WHY = 1_000_000;

const listeners = new Map();
let purpose;

/** Listens for a photo that was taken with a button whose `data-for` is this name. It is given as a JPEG. */
export const onPhoto = (name, listener) => listeners.set(name, listener);

/** Resolves to the server's JSON, or to null once the user has been told what went wrong. */
export async function send(path, photo) {
  const reply = await request(page().base + path, { method: "POST", body: photo });
  if (reply) toast("");
  return reply && JSON.parse(reply.text);
}

/** Resolves to null also if the user has gone to another page meanwhile. */
export async function read(photo) {
  const url = location.href;
  const answer = await send("/photo", photo);
  return answer && url === location.href ? readingOf(answer, URL.createObjectURL(photo)) : null;
}

/** Drawing it also turns it as its EXIF says, and leaves behind where it was taken. */
async function shrunk(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const size = { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(
      image,
      0,
      0,
      size.width,
      size.height,
    );
    return await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
  } catch {
    // The browser cannot open it. The server says what it is, and the way out.
    return file.slice(0, ENOUGH_TO_SAY_WHY);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

for (const source of ["camera", "gallery"]) {
  onTap(source, (button) => {
    purpose = button.dataset.for;
    if (find("#no-camera")) find("#no-camera").showModal();
    else find(`#${source}`).click();
  });
}

delegate("change", "#camera, #gallery", async (input) => {
  const [file] = input.files;
  if (!file) return;
  toast(find("#camera").dataset.busy);
  const photo = await shrunk(file);
  input.value = "";
  listeners.get(purpose)?.(photo);
});
