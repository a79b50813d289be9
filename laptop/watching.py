"""Watch a video, or a folder of photos, from beginning to end."""

import math
import warnings
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from ..assistant.common.problems import Notice
from ..assistant.scanning.photos import photo_bytes
from ..assistant.watching.game_files import game_file
from ..assistant.watching.photo_order import in_order_taken, taken_at
from ..assistant.watching.record import Record
from ..assistant.watching.watcher import Watcher
from ..engine.play.game_file import GameFile
from ..errors import KeyspotterError, NoBoardError
from ..seam.decoder.decode import decoding_cost
from ..seam.decoder.photo import NotAnImageError, TooLargeError
from .batch import find_photos
from .video import Video


class Evening(BaseModel):
    games: list[GameFile]
    warnings: list[Notice]


def watch(source: Path | str) -> GameFile:
    """The first game in a video or a folder of photos. A file that is cut short gives a `UserWarning`."""
    viewing = Viewing(Path(source))
    for _ in viewing.run():
        if viewing.games:
            break
    for notice in viewing.warnings:
        warnings.warn(notice.message, stacklevel=2)
    return viewing.games[0]


def watch_evening(source: Path | str) -> Evening:
    """Every game in a video or a folder of photos. A cleared or newly dealt table begins the next."""
    viewing = Viewing(Path(source))
    for _ in viewing.run():
        pass
    return Evening(games=viewing.games, warnings=viewing.warnings)


class Viewing:
    """`run` fills `games` and `warnings` as it goes."""

    def __init__(self, source: Path) -> None:
        self.source = source = source.expanduser()
        self.games: list[GameFile] = []
        self.warnings: list[Notice] = []
        self._watcher = Watcher()
        self._began: float | None = 0
        self._photos = _photos_in(source) if source.is_dir() else []
        self._video = None if self._photos else Video(source)
        self.steps = math.ceil(self._video.seconds) if self._video else len(self._photos)

    def run(self) -> Iterator[None]:
        """Pauses after each of its `steps`, which are seconds of video or photos."""
        yield from self._watch_video(self._video) if self._video else self._watch_photos()
        is_cut = bool(self._video and self._video.cut_at is not None)
        if not (self._watcher.state.hold or self.games):
            cut = " before it breaks off" * is_cut
            raise NoBoardError(
                f"{self.source} shows no whole board{cut}. {self._watcher.state.search.advice}"
            )
        last = self._watcher.finish(is_whole=not is_cut)
        if last.covers or not self.games:
            self._keep(last)

    def _watch_video(self, video: Video) -> Iterator[None]:
        done = 0
        for at, pixels in video.frames(lambda: self._watcher.wait):
            self._watcher.see(pixels, at)
            self._keep_ended()
            while done < min(at, self.steps):
                done += 1
                yield
        name = self.source.name
        if video.damaged_at is not None:
            message = (
                f"{name} is damaged at {_clock(video.damaged_at)}. What could not be played was skipped."
            )
            self.warnings.append(Notice(code="damaged", message=message))
        if video.cut_at is not None:
            message = f"{name} is cut short at {_clock(video.cut_at)}. This is the game so far."
            self.warnings.append(Notice(code="cut_short", message=message))

    def _watch_photos(self) -> Iterator[None]:
        times = _seconds_of(self._photos)
        self._began = 0 if times else None
        for path in sorted(self._photos, key=lambda path: times.get(path, 0)):
            try:
                self._watcher.see(photo_bytes(path), times.get(path, 0), is_photo=True)
                self._keep_ended()
            except (NotAnImageError, TooLargeError, NoBoardError) as error:
                self._watcher.state.search.advice = str(error)
            if trouble := self._watcher.state.search.advice:
                message = f"{path.name} was left out. {trouble}"
                self.warnings.append(Notice(code="photo_left_out", message=message))
            yield

    def _keep_ended(self) -> None:
        if self._watcher.ended:
            self._keep(self._watcher.ended)
            self._began = None if self._began is None else self._watcher.state.at

    def _keep(self, record: Record) -> None:
        game = game_file(record, self._began)
        self.games.append(game)
        for tile, card in enumerate(record.cards):
            if card.doubt:
                message = f"In game {len(self.games)}, check {game.name(tile)}: it could be {card.doubt}."
                self.warnings.append(Notice(code="tile_doubtful", message=message))


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def _photos_in(folder: Path) -> list[Path]:
    photos = find_photos([folder])
    if photos == [folder]:
        raise KeyspotterError(
            f"{folder} holds no photos. Give a folder of photos of one table, or a video file."
        )
    return photos


def _seconds_of(photos: list[Path]) -> dict[Path, float]:
    """From the first, by the camera's clock. Empty unless every photo that can be opened has its time."""
    opened = [path for path in photos if _can_be_opened(path)]
    order = in_order_taken([taken_at(photo_bytes(path)) for path in opened])
    times = {opened[each.photo]: each.at for each in order if each.at}
    return {path: (at - min(times.values())).total_seconds() for path, at in times.items()}


def _can_be_opened(photo: Path) -> bool:
    """By its header alone."""
    try:
        decoding_cost(photo_bytes(photo))
    except KeyspotterError:
        return False
    return True
