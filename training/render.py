"""Render scenes to train on: python -m keyspotter.training.render runs/scenes --faces FOLDER"""

import pickle
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import typer

from .paint import Array
from .scenes import Scene, random_scene
from .stock import make_stock

_SHARD = 1000


def render(out: Path, faces: Path | None = None, first: int = 0, shards: int = 12) -> None:
    """Write shards of 1,000 scenes, each from its own seed. Shard 0 is kept for validation."""
    cv2.setNumThreads(1)
    out.mkdir(parents=True, exist_ok=True)
    for shard in range(first, first + shards):
        rng = np.random.default_rng(shard)
        stock = make_stock(rng, 160, faces)
        scenes = []
        for _ in range(_SHARD):
            scene = random_scene(rng, stock)
            quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 96))]
            scenes.append(replace(scene, pixels=cv2.imencode(".jpg", scene.pixels[..., ::-1], quality)[1]))
        (out / f"{shard:03}.part").write_bytes(pickle.dumps(scenes))
        (out / f"{shard:03}.part").replace(out / f"{shard:03}.pickle")
        print(f"shard {shard} written", flush=True)


def load_scenes(folder: Path) -> tuple[list[Scene], list[Scene]]:
    """The training and validation scenes, with their pixels still packed as JPEG."""
    shards: list[list[Scene]] = [pickle.loads(path.read_bytes()) for path in sorted(folder.glob("*.pickle"))]
    if len(shards) < 2:
        raise SystemExit(f"{folder} holds fewer than two shards. Run keyspotter.training.render first.")
    return [scene for shard in shards[1:] for scene in shard], shards[0]


def unpack(scene: Scene) -> Array:
    return np.asarray(cv2.imdecode(scene.pixels, cv2.IMREAD_COLOR_RGB))


if __name__ == "__main__":
    typer.run(render)
