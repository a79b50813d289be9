/** Frames of a game that has been played: from a video file, a GIF, or several photos. */

import { BackendError } from "../backend/backend.js";
import { decode, shrink } from "../ui/pixels.js";
import { frameOf, unseenVideo } from "./frames.js";

/** @import { Backend } from "../backend/backend.js" */
/** @import { Frame, Frames, Source } from "./frames.js" */

/** The last picture is shown for this much longer, so that a cover just before the end is believed. */
const AFTER_THE_END_MS = 2000;
/** A camera writes its notes near the start of the file. */
const NOTES_BYTES = 128_000;
const MOST_DIGITS = 1000;
const UNTIMED_GAP_MS = 60_000;
const TRY_THE_LAPTOP = "On a computer, keyspotter watch reads more kinds.";

/** @param {File[]} files @param {Backend} backend @param {AbortSignal} signal @returns {Promise<Source>} */
export async function openFiles(files, backend, signal) {
  const [file] = files;
  if (files.length === 1 && file.type === "image/gif")
    return { frames: sampled(file, await openGif(file, signal)) };
  if (files.length === 1 && !isPhoto(file)) return { frames: sampled(file, await openVideo(file, signal)) };
  if (files.some(({ type }) => type.startsWith("video/")))
    throw new BackendError("bad_request", "Choose one video at a time, or only photos.");
  return { frames: photos(await inOrderTaken(files, backend, signal)) };
}

/** Some systems give a HEIC no type. @param {File} file */
const isPhoto = ({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

/**
 * @typedef {object} Film
 * @property {number} length in milliseconds
 * @property {(time: number) => Promise<Parameters<typeof frameOf>[0] | null>} show null where it breaks off
 */

/** A film ends now, so that none of its covers lies in the future. @param {File} file @param {Film} film @returns {Frames} */
async function* sampled(file, { length, show }) {
  const began = Date.now() - length - AFTER_THE_END_MS;
  let [time, end, isCutShort] = [0, length, false];
  /** @type {Frame | undefined} */
  let frame;
  for (let isLast = false; !isLast;) {
    const picture = !isCutShort && (await show(Math.min(time, length)));
    if (picture) frame = await frameOf(picture, 0);
    else [end, isCutShort] = [Math.min(time, end), true];
    if (!frame) throw unplayable(file);
    isLast = time >= end + AFTER_THE_END_MS;
    time += yield { ...frame, at: began + time, share: time / length, isLast };
  }
  if (isCutShort) throw new BackendError("cut_short", `${file.name} is cut short. The game so far is kept.`);
}

/** @param {File} file */
const unplayable = ({ name }) =>
  new BackendError(
    "not_a_video",
    `${name} is damaged, or is no video that this browser can play. ${TRY_THE_LAPTOP}`,
  );

/** @param {File} file @param {AbortSignal} signal @returns {Promise<Film>} */
async function openVideo(file, signal) {
  const video = unseenVideo(signal);
  const address = URL.createObjectURL(file);
  signal.addEventListener("abort", () => URL.revokeObjectURL(address));

  /** @param {"onloadedmetadata" | "onseeked"} event @returns {Promise<boolean>} false if it fails instead */
  const reaches = (event) =>
    new Promise((resolve) => {
      if (video.error) resolve(false);
      video[event] = () => resolve(true);
      video.onerror = video.onemptied = () => resolve(false);
    });
  /** @param {number} seconds */
  function seek(seconds) {
    video.currentTime = seconds;
    return reaches("onseeked");
  }

  video.src = address;
  if (!(await reaches("onloadedmetadata")) || !video.videoWidth) throw unplayable(file);
  // A browser's own recording tells its length only at its end.
  if (video.duration === Infinity) await seek(Number.MAX_SAFE_INTEGER);
  if (!Number.isFinite(video.duration)) throw unplayable(file);

  const length = video.duration * 1000;
  /** @param {number} time */
  async function show(time) {
    // Where a WebM breaks off, it ends early and reports no fault.
    const isBroken = !(await seek(time / 1000)) || (video.ended && time < length - AFTER_THE_END_MS);
    return isBroken ? null : video;
  }
  return { length, show };
}

/** @param {File} file @param {AbortSignal} signal @returns {Promise<Film>} */
async function openGif(file, signal) {
  if (!("ImageDecoder" in self)) throw unplayable(file);
  const decoder = new ImageDecoder({ type: file.type, data: await file.arrayBuffer() });
  signal.addEventListener("abort", () => decoder.close());
  const canvas = document.createElement("canvas");

  /** Paints a picture, and gives the time at which it ends. @param {number} frameIndex */
  async function paint(frameIndex) {
    const { image } = await decoder.decode({ frameIndex });
    Object.assign(canvas, { width: image.displayWidth, height: image.displayHeight });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    const end = (image.timestamp + (image.duration ?? 0)) / 1000;
    image.close();
    return end;
  }
  async function measure() {
    await decoder.tracks.ready;
    const last = (decoder.tracks.selectedTrack?.frameCount ?? 0) - 1;
    return [last, await paint(last).catch(() => paint(last - 1))];
  }
  const [last, length] = await measure().catch(() => Promise.reject(unplayable(file)));

  let [index, shownUntil] = [-1, 0];
  /** @param {number} time */
  async function show(time) {
    while (shownUntil <= time && index < last) shownUntil = await paint(++index);
    return canvas;
  }
  return { length, show: (time) => show(time).catch(() => null) };
}

/** @param {{file: File, at: number}[]} taken @returns {Frames} */
async function* photos(taken) {
  for (const [index, { file, at }] of taken.entries()) {
    // The laptop may decode what this browser cannot.
    const small = await shrink(file);
    const image = small && (await decode(small));
    const [share, isLast] = [index / taken.length, index === taken.length - 1];
    yield { photo: small ?? file, picture: image, at, name: file.name, share, isLast };
  }
}

/** Copying changes a file's own date, so that is not used. @param {File[]} files @param {Backend} backend @param {AbortSignal} signal */
async function inOrderTaken(files, backend, signal) {
  const named = [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const notes = [];
  for (const file of named) notes.push(await digitsIn(file));
  const order = await backend.photoOrder({ notes }, { signal });
  return order.map(({ photo, at }, index) => ({
    file: named[photo],
    at: at ? Date.parse(at) : Date.now() - (order.length - index) * UNTIMED_GAP_MS,
  }));
}

/** Only its long runs of digits are sent, so that no place or camera travels with the time. @param {File} file */
async function digitsIn(file) {
  const start = new TextDecoder("latin1").decode(await file.slice(0, NOTES_BYTES).arrayBuffer());
  const runs = start.match(/\d[\d: ]{15,}\d/g) ?? [];
  return runs.join().slice(0, MOST_DIGITS);
}
