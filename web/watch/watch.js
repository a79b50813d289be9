/** Watch, from the choice of a source to its end. It goes on while another screen is shown. */

import { BackendError } from "../backend/backend.js";
import { BLANK_GAME, coversOf, hasComputer } from "../game/record.js";
import { listed, plural } from "../rules/wording.js";
import { keepAwake } from "../ui/awake.js";
import { button } from "../ui/controls.js";
import { loadStyles } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { SCRAMBLED, canReadCanvas } from "../ui/pixels.js";
import { chooseSource } from "./chooser.js";
import { createEnding, reviewOf } from "./ending.js";
import { createFollower } from "./follower.js";
import { sleep } from "./frames.js";
import { openCamera, openShared } from "./live.js";
import { openFiles } from "./recordings.js";
import { forgetWatching, noteWatching, wasWatching } from "./resuming.js";
import { takeSeat } from "./seat.js";
import { hasSurelyEnded } from "./sure-end.js";
import { createView } from "./view.js";

/** @import { App } from "../app.js" */
/** @import { Failure } from "../ui/errand.js" */
/** @import { Seen } from "./follower.js" */
/** @import { Frame, Source } from "./frames.js" */
/** @import { Board } from "./view.js" */
/** @typedef {"camera" | "shared" | File[] | "choice" | "again"} Wish "again" follows a reload */

const REST_AFTER_FAULT_MS = 2000;
const NO_BOARD = "No board was found in it. All the cards must be in view at some moment.";

let running = new AbortController();

/** @param {App} app @param {Board} board @param {Wish} wish @returns {Promise<void>} */
export async function openWatch(app, board, wish) {
  // Nothing is shown before these, since they blur the camera's picture.
  await Promise.all(["photo/photo.css", "watch/watch.css"].map(loadStyles));
  /** @param {string} [trouble] */
  const choose = (trouble) => chooseSource(app, (wish) => openWatch(app, board, wish), trouble);
  if (!(await canReadCanvas())) return choose(SCRAMBLED);
  if (wish === "choice") return choose();
  if (wish === "again" && !wasWatching()) return;
  running.abort();
  const own = (running = new AbortController());
  const { signal } = own;
  try {
    const source = await (Array.isArray(wish)
      ? openFiles(wish, app.backend, signal)
      : (wish === "shared" ? openShared : openCamera)(signal));
    signal.throwIfAborted();
    await run(app, board, source, signal, {
      stop: () => own.abort(),
      choose: () => choose(),
      resumes: wish === "camera" || wish === "again",
    });
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof BackendError)) throw error;
    choose(error.message);
  } finally {
    own.abort();
  }
}

/**
 * @param {App} app @param {Board} board @param {Source} source @param {AbortSignal} signal
 * @param {{stop: () => unknown, choose: () => unknown, resumes: boolean}} options
 */
async function run(app, board, source, signal, { resumes, ...actions }) {
  const isLive = Boolean(source.stream);
  // Keyspotter must not play on in a recording.
  if (!isLive && hasComputer(app.table)) app.newGame({ seats: BLANK_GAME.seats });
  app.setView({ noSpoilers: true });
  const seat = isLive ? takeSeat(app, signal, () => view.draw()) : null;
  const view = createView(app, board, source, signal, { ...actions, asked: () => seat?.asked() ?? null });
  const follower = createFollower(app, isLive, seat?.claim ?? ((changes) => changes));
  if (isLive) view.status.append(createEnding(app, signal));
  if (resumes) noteWatching();
  keepAwake("watch", true);
  signal.addEventListener("abort", () => {
    keepAwake("watch", false);
    forgetWatching();
  });

  /** The photos that could not be read. @type {string[]} */
  const skipped = [];
  let hasSeenBoard = false;

  /** Null if the frame is passed over. @param {Frame} frame @returns {Promise<Seen | null>} */
  async function look(frame) {
    try {
      return await follower.see(frame, { signal, onProgress: (progress) => view.tell(progress?.message) });
    } catch (error) {
      const { code, message, mayPass } = /** @type {Failure} */ (error);
      if (signal.aborted || !(error instanceof BackendError)) throw error;
      if (frame.name && !mayPass) return null;
      if (!isLive && !mayPass) throw error;
      // The player has said no to a download, or has the reader off.
      if (code === "save_data")
        await new Promise((retry) =>
          view.complain(
            message,
            button("Try again", () => retry(null)),
          ),
        );
      else await Promise.all([view.complain(message), sleep(REST_AFTER_FAULT_MS)]);
      return isLive ? null : look(frame);
    }
  }

  for (let step = await source.frames.next(); !step.done;) {
    const frame = step.value;
    const seen = await look(frame);
    if (seen) view.saw(frame, seen);
    if (seen?.stopped) seat?.takeTurn();
    const showsBoard = seen?.status === "watching" || seen?.status === "cleared";
    if (frame.name && !showsBoard) skipped.push(frame.name);
    hasSeenBoard ||= showsBoard;
    if (resumes && !signal.aborted) noteWatching();
    step = await source.frames.next(seen?.wait ?? 0);
  }
  signal.throwIfAborted();
  if (isLive) return void toast("The sharing has ended.");
  if (!hasSeenBoard) throw new BackendError("no_board", NO_BOARD);
  conclude(app, skipped, follower.gamesLeft() > 0);
}

/** After a recording. @param {App} app @param {string[]} skipped @param {boolean} hasEarlierGames */
function conclude(app, skipped, hasEarlierGames) {
  if (skipped.length)
    throw new BackendError(
      "no_board",
      `No board could be read in ${listed(skipped)}. The other photos are read.`,
    );
  if (hasSurelyEnded(app.sight) && app.screen === "board") location.hash = reviewOf(app);
  const earlier = hasEarlierGames ? " Earlier games are under Games." : "";
  toast(`The recording is read: ${plural(coversOf(app.table).length, "cover")}.${earlier}`);
}
