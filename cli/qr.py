"""QR codes in a terminal, dark on light whatever the terminal's own colours."""

from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from .output import console

_BORDER = 4
"""The light margin that the standard asks for, in modules."""
# Themes redefine the first sixteen colours, but not these.
_DARK, _LIGHT = "color(16)", "color(231)"
_HALF_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def print_qr(text: str) -> None:
    import segno

    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=_BORDER)]
    lines = _in_half_blocks(rows) if console.encoding.startswith("utf") else _in_spaces(rows)
    # These colours are the code itself, so NO_COLOR does not turn them off.
    colours = "256" if console.is_terminal and not console.legacy_windows else "auto"
    coloured = Console(
        file=console.file, force_terminal=console.is_terminal, color_system=colours, no_color=False
    )
    for line in lines:
        coloured.print(line, soft_wrap=True)


def _in_half_blocks(rows: list[list[int]]) -> list[Text]:
    """Two rows to a line, which makes the modules square."""
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    lines = ["".join(_HALF_BLOCKS[halves] for halves in zip(*pair, strict=True)) for pair in pairs]
    return [Text(line, style=f"{_DARK} on {_LIGHT}") for line in lines]


def _in_spaces(rows: list[list[int]]) -> list[Text]:
    """For a narrow encoding. The dark ones are written ##, so that the code shows in a plain file too."""
    dark, light = ("##", f"{_DARK} on {_DARK}"), ("  ", f"on {_LIGHT}")
    return [Text.assemble(*(dark if module else light for module in row)) for row in rows]
