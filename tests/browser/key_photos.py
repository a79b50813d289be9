"""Photos with a key card in them, rendered at run time."""

import base64
import io

import numpy as np
from keyspotter.training.key_sheet import render_key_sheet
from PIL import Image
from player import LABELS, SAMPLES

KEY = LABELS["midgame.jpg"]["key"]
BESIDE = (1024, 260, 1384, 500)
"""Where `beside_the_board` puts the key card's picture."""


def key_card(layout=KEY):
    return Image.fromarray(render_key_sheet([layout.replace("/", "")], 1, size=(900, 600)))


def beside_the_board(sample, layout=KEY):
    left, top, right, bottom = BESIDE
    photo = Image.new("RGB", (right, 768), "#b9a272")
    photo.paste(Image.open(SAMPLES / sample))
    photo.paste(key_card(layout).resize((right - left, bottom - top)), (left, top))
    return photo


def saved(photo, folder):
    photo.save(folder / "photo.jpg", quality=92)
    return folder / "photo.jpg"


def key_showing(picture, box=None):
    """The share of a picture, or of the part that `box` is of `beside_the_board`, in a key card's blue."""
    picture = (Image.open(io.BytesIO(picture)) if isinstance(picture, bytes) else picture).convert("RGB")
    pixels = np.asarray(picture.resize((BESIDE[2], 768)).crop(box), dtype=int)
    return (pixels[..., 2] - pixels[..., 0] > 40).mean()


def canvas_picture(canvas):
    return base64.b64decode(canvas.evaluate("canvas => canvas.toDataURL()").split(",")[1])
