"""Render the sample photos from our own drawings: python -m keyspotter.training.samples data/samples"""

import json
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import typer

from ..assistant.decks.store import load_deck
from ..engine.board import Board
from ..vision.reading import STATES
from .faces import draw_word_card
from .labelling import jpeg, make_label, play
from .paint import font_files
from .scenes import Scene, game_scene
from .stage import View
from .stock import make_stock

_SIZE = (1024, 768)
_WORDS = (
    "ANCHOR", "APPLE", "BALLOON", "BRIDGE", "CANDLE", "CASTLE", "CLOUD", "COMET", "DESERT",
    "DRUM", "EAGLE", "ENGINE", "FOREST", "GARDEN", "GLOVE", "HARBOUR", "HONEY", "ICE CREAM",
    "ISLAND", "JACKET", "KETTLE", "LADDER", "LEMON", "MAGNET", "MIRROR", "NEEDLE", "OCEAN",
    "OWL", "PENCIL", "PIANO", "QUEEN", "RIVER", "ROCKET", "SADDLE", "SPIDER", "TIGER",
    "TRAIN", "VIOLIN", "WHALE", "WINTER", "CAFÉ", "NORTH POLE",
)  # fmt: skip


@dataclass(frozen=True)
class Sample:
    name: str
    reveals: int
    turn: float = 0
    tilt: float = 0.3
    harshness: float = 0.5
    fill: float = 0.84
    hand: bool = False
    game: str = ""
    """Samples of one game share its table, words and key."""


_SAMPLES = (
    Sample("fresh-board", 0),
    Sample("opening", 3),
    Sample("midgame", 9, harshness=0.15, game="kitchen"),
    Sample("midgame-opposite-seat", 11, turn=np.pi, tilt=0.5, game="kitchen"),
    Sample("endgame", 18),
    Sample("diagonal", 10, turn=0.6, tilt=0.6, fill=0.97),
    Sample("side-seat", 8, turn=np.pi / 2, fill=0.92),
    Sample("low-seat", 12, tilt=1.0, fill=0.95),
    Sample("poor-light", 10, harshness=1),
    Sample("far-away", 9, turn=-0.2, fill=0.55),
    Sample("hand", 12, hand=True),
    Sample("half-a-board", 6, fill=1.9),
)


def main(out: Path) -> None:
    """Write the samples and their labels.json."""
    out.mkdir(parents=True, exist_ok=True)
    labels = []
    for sample in _SAMPLES:
        scene, board, words = _render(sample)
        name = f"{sample.name}.jpg"
        (out / name).write_bytes(jpeg(scene.pixels, 78))
        if sample.fill > 1.5:
            labels.append({"photo": name, "board": None, "rendered": True})
            continue
        points = np.array([tile.quad.mean(axis=0) for tile in scene.tiles]) / _SIZE
        pairs = zip(words, scene.tiles, strict=True)
        showing = [word if tile.state == 0 and tile.visible > 0.85 else None for word, tile in pairs]
        label = make_label(name, board, points, words=showing, rendered=True)
        labels.append(label.model_dump(exclude_unset=True))
    lines = ",\n".join(json.dumps(label, ensure_ascii=False) for label in labels)
    (out / "labels.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


def _render(sample: Sample) -> tuple[Scene, Board, list[str]]:
    rng = np.random.default_rng(list((sample.game or sample.name).encode()))
    stock = make_stock(rng, 8)
    stock = replace(stock, tables=stock.tables[:1])
    layouts = load_deck().layouts
    board = play(rng, layouts[rng.integers(len(layouts))].key, sample.reveals, assassin=sample.reveals > 15)
    words: list[str] = rng.choice(_WORDS, 25, replace=False).tolist()
    font = next((path for path in font_files() if path.name == "DejaVuSans-Bold.ttf"), None)
    cards = [draw_word_card(np.random.default_rng(1), word, font) for word in words]
    view = View(sample.turn, sample.tilt, 750, 0.02, _SIZE)
    while True:
        scene = game_scene(rng, stock, list(board.states), cards, view, sample.fill, sample.harshness)
        visible = np.array([tile.visible for tile in scene.tiles])
        # A tile that is about half hidden has no one right label.
        unclear, unseen = (visible > 0.2) & (visible < 0.7), visible <= 0.2
        if sample.fill > 1.5 or (not unclear.any() and unseen.any() == sample.hand and unseen.sum() <= 3):
            states = [
                "unseen" if out else STATES[tile.state] for out, tile in zip(unseen, scene.tiles, strict=True)
            ]
            return scene, Board.from_states(states), words


if __name__ == "__main__":
    typer.run(main)
