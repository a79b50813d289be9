"""A picture that textures are laid on in perspective, and that knows what is still visible."""

import cv2
import numpy as np

from ..vision.geometry import area, homography, is_convex, rectangle
from .paint import Array


class Canvas:
    def __init__(self, pixels: Array) -> None:
        self.pixels = pixels
        self._owners = np.zeros(pixels.shape[:2], np.uint16)
        self._areas = [1.0]

    def lay(
        self,
        texture: Array,
        quad: Array,
        shadow: float = 0,
        drop: tuple[float, float] = (0, 0),
        hides: bool = True,
    ) -> int:
        """Lay an RGBA texture on a quad, with a shadow moved by `drop`. Returns the texture's number.

        Unless it `hides`, what lies beneath still counts as visible.
        """
        self._areas.append(max(float(area(quad)), 1))
        number = len(self._areas) - 1
        height, width = self.pixels.shape[:2]
        margin = 2 + np.abs(drop).max()
        left, top = np.maximum(quad.min(axis=0) - margin, 0).astype(int)
        right, bottom = np.minimum(quad.max(axis=0) + margin, (width, height)).astype(int)
        if right <= left or bottom <= top or not is_convex(quad):
            return number
        # Shrinking first keeps the warp from aliasing.
        sides = np.linalg.norm(np.diff(quad[:3], axis=0), axis=1) * 1.2
        size = np.clip(sides, 2, texture.shape[1::-1]).astype(int).tolist()
        while texture.shape[1] > 2 * size[0] and texture.shape[0] > 2 * size[1]:
            texture = cv2.resize(texture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        texture = cv2.resize(texture, size, interpolation=cv2.INTER_AREA)
        texture = cv2.copyMakeBorder(texture, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
        texture[[0, -1], :, 3] = texture[:, [0, -1], 3] = 0
        matrix = homography(rectangle(*size) + 0.5, quad - (left + 0.5, top + 0.5))
        region = (int(right - left), int(bottom - top))
        warped = cv2.warpPerspective(texture, matrix, region)
        alpha = warped[..., 3] * np.float32(1 / 255)
        kept = 1 - alpha
        if shadow:
            moved = cv2.warpAffine(alpha, np.array([[1.0, 0, drop[0]], [0, 1, drop[1]]]), region)
            kept *= 1 - shadow * cv2.blur(moved, (int(margin),) * 2)
        below = self.pixels[top:bottom, left:right]
        laid = cv2.cvtColor(warped, cv2.COLOR_RGBA2RGB)
        blend = cv2.blendLinear(laid, below, alpha, kept)
        below[:] = blend * (alpha + kept)[..., None] if shadow else blend
        if hides:
            self._owners[top:bottom, left:right][alpha > 0.6] = number
        return number

    def number_at(self, point: Array) -> int:
        """The number of the texture on top at a point in the frame; 0 for none."""
        return int(self._owners[int(point[1]), int(point[0])])

    def visible(self) -> Array:
        """For each texture's number, the share of it that is in the frame and uncovered."""
        return np.bincount(self._owners.ravel(), minlength=len(self._areas)) / np.array(self._areas)


def overlap(quad: Array, frame: Array) -> tuple[float, Array]:
    """The share of a quad that lies in a convex `frame`, and the middle of that part."""
    size, part = cv2.intersectConvexConvex(quad.astype(np.float32), frame.astype(np.float32))
    if size < 1:
        return 0, quad.mean(axis=0)
    moments = cv2.moments(part)
    return min(size / abs(float(area(quad))), 1), np.array([moments["m10"], moments["m01"]]) / moments["m00"]
