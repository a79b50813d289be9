"""How a page reaches us: as a screenshot, through a video call, or as a phone's photo of a monitor."""

import cv2
import numpy as np

from ...vision.geometry import UNIT_QUAD, homography, project, rectangle, rotation
from ..lighting import photograph
from ..paint import Array, Random, any_colour, log_uniform, noise, pick, to_bytes


def screenshot(rng: Random, pixels: Array) -> tuple[Array, Array]:
    """The page at another size and perhaps compressed, and the homography from the page to it."""
    height, width = pixels.shape[:2]
    scale = log_uniform(rng, 0.45, 1) if rng.random() < 0.5 else 1
    size = (round(width * scale), round(height * scale))
    shot = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.45:
        shot = compress(shot, int(rng.integers(25, 95)))
    return shot, np.diag([size[0] / width, size[1] / height, 1])


def photo_of_monitor(
    rng: Random, pixels: Array, longest: int = 800, harshness: float = 0.6
) -> tuple[Array, Array]:
    """The page on a monitor in a room, and the homography from the page to the photo."""
    height, width = pixels.shape[:2]
    page = rectangle(width, height)
    if rng.random() < 0.4:
        pixels = _video_call(rng, pixels)
    lean = np.eye(3)
    lean[2, :2] = rng.normal(0, 0.14, 2).clip(-0.3, 0.3) / max(width, height)
    squeezed = project(lean, (page - page.mean(axis=0)) * rng.uniform(0.85, 1, 2))
    outline = squeezed @ rotation(float(np.clip(rng.normal(0, 0.09), -0.35, 0.35))).T
    extent = np.ptp(outline, axis=0)
    frame = extent * rng.uniform(1, 1.35, 2)
    scale = longest / frame.max()
    size = (round(frame[0] * scale), round(frame[1] * scale))
    outline = (outline - outline.min(axis=0) + (frame - extent) * rng.random(2)) * scale
    matrix = homography(page, outline)
    photo = _room(rng, size)
    bezel = project(matrix, page + UNIT_QUAD * rng.uniform(0.005, 0.05) * width)
    cv2.fillConvexPoly(
        photo, bezel.astype(np.int32), pick(rng, ((12, 12, 14), (30, 30, 30), (190, 190, 195)))
    )
    if scale < 0.7:
        pixels = cv2.GaussianBlur(pixels, (0, 0), 0.4 / scale)
    to_centres = homography(page - 0.5, outline - 0.5)
    cv2.warpPerspective(
        _panel_response(rng, pixels), to_centres, size, photo, borderMode=cv2.BORDER_TRANSPARENT
    )
    if rng.random() < 0.65:
        photo = _moire(rng, photo)
    return compress(
        photograph(rng, photo, harshness * rng.uniform(0.3, 1)), int(rng.integers(55, 95))
    ), matrix


def compress(pixels: Array, quality: int) -> Array:
    packed = cv2.imencode(
        ".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, quality]
    )[1]
    return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB))


def _video_call(rng: Random, pixels: Array) -> Array:
    scale = rng.uniform(0.55, 1)
    small = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return cv2.resize(compress(small, int(rng.integers(20, 70))), pixels.shape[1::-1])


def _panel_response(rng: Random, pixels: Array) -> Array:
    """A monitor's blacks glow, its whites are bluish, and a camera bends its tones."""
    black, white = (
        rng.uniform(0, 35),
        rng.uniform(205, 265) * (1 + rng.uniform(-0.03, 0.08) * np.array([-1, 0, 1])),
    )
    curve = black + (white - black) * np.linspace(0, 1, 256)[:, None] ** log_uniform(rng, 0.75, 1.35)
    return cv2.LUT(pixels, to_bytes(curve)[None])


def _room(rng: Random, size: tuple[int, int]) -> Array:
    walls = np.array(any_colour(rng)) * (1 + 0.25 * noise(rng, (32, 32), (4, 4)))[..., None]
    room = cv2.resize(to_bytes(walls), size)
    for _ in range(rng.integers(8)):
        corners = rng.uniform(0, size, (2, 2)).astype(int).tolist()
        cv2.rectangle(room, corners[0], corners[1], any_colour(rng), -1)
    return room


def _moire(rng: Random, pixels: Array) -> Array:
    """Curved bands where the monitor's pixels beat against the sensor's, out of step in each colour."""
    size = (pixels.shape[1] // 2, pixels.shape[0] // 2)
    across, down = rotation(rng.uniform(0, np.pi))[0] * log_uniform(rng, 0.08, 2)
    phase = np.add.outer(np.arange(size[1]) * down, np.arange(size[0]) * across).astype(np.float32)
    phase += noise(rng, size, (3, 3)) * np.float32(rng.uniform(1, 14))
    depth, split = log_uniform(rng, 0.015, 0.13), pick(rng, (0, 0.7, 2.1))
    bands = cv2.merge(
        [(128 + 128 * depth * np.sin(phase + channel * split)).astype(np.uint8) for channel in range(3)]
    )
    return cv2.multiply(pixels, cv2.resize(bands, pixels.shape[1::-1]), scale=1 / 128)
