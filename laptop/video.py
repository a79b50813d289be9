"""A video file's frames, upright. Only those that are wanted are turned into pixels."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

# FFmpeg reads this once. Its complaints about a damaged file would only garble ours.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")

import cv2
import numpy as np

from ..errors import KeyspotterError
from ..seam.arrays import Pixels
from .containers import breaks_off, is_gif, is_mp4

_LINGER = 5.0
"""Seconds. A GIF or a screen recording shows one frame for as long as nothing changes, so it is repeated."""
_LAST_LOOK = 1.5
"""A whole file's last frame is repeated too, for a cover that was laid just before the end."""
_MISSING_FRAMES, _MISSING_SECONDS = 2, 1.0
"""A whole file may be this much shorter than it says."""
_UNEVEN, _HICCUP = 2.5, 0.25
"""A camera's frames come within this factor of their mean rate, but for a hiccup of so many seconds."""
_MOST_DAMAGED = 2000
"""Frames in a row."""
_SLACK = 0.02
_TEXT = cv2.VideoWriter.fourcc(*"ansi")
"""FFmpeg will play a text file as a video."""
_OTHER_FILE = "Give an MP4, MOV, WebM, AVI or GIF file, or a folder of photos."
_NO_INDEX = (
    "It is cut short or damaged, and has lost the index that MP4 and MOV files keep at their end. "
    "Copy it from the phone again."
)


class NotAVideoError(KeyspotterError):
    code = "not_a_video"


class Video:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with path.open("rb") as file:
                head = file.read(8)
        except OSError as error:
            raise KeyspotterError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
        self._is_gif, self._is_mp4 = is_gif(head), is_mp4(head)
        # An absolute path cannot be taken for an address.
        self._capture = cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG)
        if not self._capture.isOpened() or self._capture.get(cv2.CAP_PROP_FOURCC) == _TEXT:
            raise self._refusal()
        self._capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        self._count = max(self._capture.get(cv2.CAP_PROP_FRAME_COUNT), 0)
        self._interval = 1 / (self._capture.get(cv2.CAP_PROP_FPS) or 30)
        self.seconds = self._count * self._interval
        """As the file says."""
        self.cut_at: float | None = None
        """Where it turned out to break off, once its frames have run out."""
        self.damaged_at: float | None = None
        """Where frames first had to be skipped."""

    def frames(self, wait: Callable[[], float]) -> Iterator[tuple[float, Pixels]]:
        """Each with its time in seconds. After each, `wait` says how soon the next is wanted."""
        due, at, count = 0.0, -self._interval, 0
        # How long a frame shows is known only at the next, so where that varies every frame is kept.
        pixels, is_kept, is_uneven = None, False, self._is_gif
        try:
            while self._grab(at):
                stamp = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
                before, at, count = at, stamp if stamp > at else at + self._interval, count + 1
                is_uneven |= not self._interval / _UNEVEN < at - before < self._interval * _UNEVEN + _HICCUP
                # A camera's frame is not repeated, since a moving hand would then seem to be still.
                while (
                    pixels is not None and is_kept and is_uneven and due < min(at - _SLACK, before + _LINGER)
                ):
                    yield due, pixels
                    due += wait()
                is_due = at >= due - _SLACK
                if is_kept := is_due or is_uneven or count >= self._count:
                    is_whole, colours = self._capture.retrieve()
                    if not is_whole:
                        break
                    pixels = np.asarray(cv2.cvtColor(colours, cv2.COLOR_BGR2RGB, dst=colours), np.uint8)
                if is_due and pixels is not None:
                    yield at, pixels
                    due = at + wait()
        finally:
            self._capture.release()
        if pixels is None:
            raise self._refusal()
        self.cut_at = at if self._is_cut_short(count, at) else None
        if count == 1 and self.cut_at is None:
            raise NotAVideoError(f"{self.path} is a single picture. Scan it, or give a folder of photos.")
        while self.cut_at is None and due < at + _LAST_LOOK:
            yield due, pixels
            due += wait()

    def _grab(self, at: float) -> bool:
        """OpenCV fails alike at the end and at a damaged frame, but only the second has others after it."""
        for failures in range(_MOST_DAMAGED):
            if self._capture.grab():
                if failures and self.damaged_at is None:
                    self.damaged_at = max(at, 0)
                return True
        return False

    def _is_cut_short(self, count: int, last: float) -> bool:
        """The length that a file states comes second: it may count trimmed frames, or sound that goes on."""
        with self.path.open("rb") as file:
            if (is_broken := breaks_off(file)) is not None:
                return is_broken
        return count < self._count - _MISSING_FRAMES and last < self.seconds - _MISSING_SECONDS

    def _refusal(self) -> NotAVideoError:
        cure = _NO_INDEX if self._is_mp4 and self._is_cut_short(0, 0) else _OTHER_FILE
        return NotAVideoError(f"{self.path} is not a video that we can play. {cure}")
