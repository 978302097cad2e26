// A file field with `data-shrink-to` sends its photos at that many pixels a side, which is all that the server keeps.
// Any photo that this browser cannot shrink goes as it is.

const SMALL_ENOUGH_BYTES = 500_000;
const shrinking = new Map(); // of each field that is not ready yet, the promise of its photos

async function shrinkPhoto(file, side) {
  if (file.size <= SMALL_ENOUGH_BYTES) return file;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode(); // upright, as its EXIF says
    const scale = Math.min(1, side / Math.max(image.width, image.height));
    const [width, height] = [image.width, image.height].map((length) => Math.ceil(length * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
    return jpeg.size < file.size ? new File([jpeg], file.name, { type: jpeg.type }) : file;
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function shrinkPhotos(field) {
  const photos = new DataTransfer();
  // One at a time: a phone has no memory for six.
  for (const file of [...field.files]) photos.items.add(await shrinkPhoto(file, field.dataset.shrinkTo));
  return photos.files;
}

document.addEventListener("change", async ({ target: field }) => {
  if (!field.dataset.shrinkTo) return;
  const work = shrinkPhotos(field).catch(() => field.files);
  shrinking.set(field, work);
  const files = await work;
  if (shrinking.get(field) !== work) return; // others have been chosen since
  field.files = files;
  shrinking.delete(field);
});

// A form that is sent meanwhile waits for its photos, and then goes by itself.
async function waitForPhotos(event) {
  const form = event.target;
  const pending = [...shrinking].filter(([field]) => field.form === form).map(([, work]) => work);
  if (!pending.length) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  await Promise.all(pending);
  form.removeAttribute("aria-busy");
  form.requestSubmit(event.submitter);
}
document.addEventListener("submit", waitForPhotos, { capture: true });
