"""The lettering and artwork that screens are drawn with."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from ..paint import Random, font_files, gibberish, pick, vary
from ..portraits import draw_agent

# Never trained on, so that screens drawn with them measure type and artwork that the networks have not met.
_HELD_OUT_FONTS = ("Quicksand", "LiberationSansNarrow", "RobotoSlab")
_HELD_OUT_ART = frozenset(
    ["red-2", "red-5", "blue-2", "blue-5", "bystander-2", "bystander-7"]
    + [f"agent-{letter}" for letter in "dhlo"]
    + ["token-girl", "token-snowman"]
)
_ART_FILES = {
    "R": ("square/red-*.png",),
    "B": ("square/blue-*.png",),
    "N": ("square/bystander-*.png",),
    "A": ("square/assassin-*.png", "duet/assassin.png"),
    "G": ("duet/agent-*.png",),
    "token": ("duet/token-*.png",),
}
_DRAWN_AS = {"R": "red", "B": "blue", "N": "bystander", "A": "assassin", "G": "blue", "token": "bystander"}
_TYPE_SIZE = 40
_CAPITAL_HEIGHT = 0.71 * _TYPE_SIZE
_WORDS_A_FONT = 50
CASES = ("upper", "lower", "title", "title", "spaced")


class Supplies:
    """Words and pictures are drawn once and kept, since drawing them costs more than placing them."""

    def __init__(self, rng: Random, fonts: Path | None, faces: Path | None, held_out: bool = False) -> None:
        paths = sorted(fonts.rglob("*.[ot]tf")) if fonts else font_files()
        kept = [path for path in paths if path.name.startswith(_HELD_OUT_FONTS) == held_out] or paths
        self.fonts = [
            ImageFont.truetype(path, _TYPE_SIZE, layout_engine=ImageFont.Layout.BASIC) for path in kept
        ] or [ImageFont.load_default(_TYPE_SIZE)]
        self._words: dict[tuple[int, str, int], Image.Image] = {}
        self._drawn = {kind: [_draw_art(rng, kind) for _ in range(12)] for kind in _ART_FILES}
        self._scanned = {kind: _load_art(faces, kind, held_out) if faces else [] for kind in _ART_FILES}

    def word(self, rng: Random, font: int, case: str, height: float, stretch: float = 1) -> Image.Image:
        """The mask of some word, cut close, whose capitals are `height` pixels tall."""
        slot = (font, case, int(rng.integers(_WORDS_A_FONT)))
        if slot not in self._words:
            self._words[slot] = self._draw_word(rng, font, case)
        mask, scale = self._words[slot], height / _CAPITAL_HEIGHT
        size = (max(round(mask.width * scale * stretch), 2), max(round(mask.height * scale), 2))
        return mask.resize(size, Image.Resampling.BILINEAR)

    def art(self, rng: Random, kind: str, scanned: bool) -> Image.Image:
        return pick(rng, (scanned and self._scanned[kind]) or self._drawn[kind])

    def _draw_word(self, rng: Random, font: int, case: str) -> Image.Image:
        text = gibberish(rng)
        if len(text) < 7 and rng.random() < 0.15:
            text = f"{text} {gibberish(rng)[:5]}"
        text = " ".join(text[:8]) if case == "spaced" else getattr(text, case)()
        mask = Image.new("L", (_TYPE_SIZE * (len(text) + 2), 2 * _TYPE_SIZE))
        ImageDraw.Draw(mask).text((10, 10), text, 255, self.fonts[font])
        box = mask.getbbox()
        return mask.crop(box) if box else self._draw_word(rng, font, case)


def _load_art(faces: Path, kind: str, held_out: bool) -> list[Image.Image]:
    paths = [path for pattern in _ART_FILES[kind] for path in sorted(faces.glob(pattern))]
    kept = [path for path in paths if (path.stem in _HELD_OUT_ART) == held_out] or paths
    if kind != "token" and kind != "G" and not held_out:
        kept += sorted(faces.glob(f"{_DRAWN_AS[kind]}-*.jpg"))[:2]
    return [ImageOps.contain(Image.open(path).convert("RGB"), (190, 190)) for path in kept]


def _draw_art(rng: Random, kind: str) -> Image.Image:
    art = Image.fromarray(np.ascontiguousarray(draw_agent(rng, _DRAWN_AS[kind])[..., :3]))
    if kind == "G":
        shades = (vary(rng, (10, 35, 8)), vary(rng, (200, 235, 160)), vary(rng, (70, 150, 45), 15))
        return ImageOps.colorize(ImageOps.autocontrast(art.convert("L")), *shades)
    return art
