"""Read a photo of the table."""

from .board import board_within, find_board
from .crops import Cropper
from .detect import detect_whole
from .reading import Floats, Pixels, TableReading
from .stopwatch import Stopwatch


def read_table(pixels: Pixels, corners: Floats | None = None) -> TableReading:
    """Read an upright RGB photo. `corners`, if given, are the grid's outer corners as fractions.

    Raises `NoBoardError` or `PartialBoardError`, with advice on the retake.
    """
    photo, watch = Cropper(pixels), Stopwatch()
    if corners is not None:
        return TableReading(board_within(photo, corners * photo.size, watch), (), watch.milliseconds)
    with watch.stage("detect"):
        cards, _ = detect_whole(photo, 512)
    return TableReading(find_board(photo, cards, watch), (), watch.milliseconds)
