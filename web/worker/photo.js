/** Decodes the photo. The browser turns it upright and brings it to sRGB. */

import { BackendError } from "../backend/backend.js";
import { shrink } from "./pixels.js";

/** @import { Picture } from "./pixels.js" */

/** A multiple of every factor. In bands, because iOS refuses a canvas the size of a photo. */
const BAND_ROWS = 256;
const HEIC = /^....ftyp(hei|hev|mif|msf)/s;

/** @param {Blob} file */
export async function openPhoto(file) {
  try {
    return await createImageBitmap(file);
  } catch {
    const start = new TextDecoder("latin1").decode(await file.slice(0, 12).arrayBuffer());
    const advice = HEIC.test(start)
      ? "This browser cannot open HEIC photos. Use Snap, or take a screenshot of the photo and choose that, or set the camera to save JPEG (on an iPhone, Most Compatible)."
      : "This file is damaged, or is not a photo that this browser can open. Use JPEG, PNG or WebP.";
    throw new BackendError("not_an_image", advice);
  }
}

/**
 * Fills `small` with the photo, shrunk by means as on the laptop. Each browser's own shrinking differs.
 * @param {ImageBitmap} photo @param {number} factor @param {Picture} small
 */
export function readPixels(photo, factor, small) {
  const { width, height } = photo;
  const canvas = new OffscreenCanvas(width, BAND_ROWS);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.fillStyle = "grey";
  const columns = small.shape[1];
  for (let top = 0; top < height; top += BAND_ROWS) {
    const rows = Math.min(BAND_ROWS, height - top);
    pen.fillRect(0, 0, width, rows);
    pen.drawImage(photo, 0, top, width, rows, 0, 0, width, rows);
    const band = {
      data: new Uint8Array(pen.getImageData(0, 0, width, rows).data.buffer),
      shape: [rows, width, 4],
    };
    const data = small.data.subarray((top / factor) * columns * 3);
    shrink(band, factor, { data, shape: [Math.ceil(rows / factor), columns] });
  }
  canvas.width = 0;
}
