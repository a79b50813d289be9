"""One record for each model: its file, its hash, and its inputs and outputs by name and shape.

models/README.md says what each has learnt. In a shape, a name stands for a size that varies.
"""

from collections.abc import Mapping
from dataclasses import dataclass

Shape = tuple[int | str, ...]


@dataclass(frozen=True)
class Hub:
    """A model on Hugging Face, at one revision."""

    repository: str
    revision: str


@dataclass(frozen=True)
class Asset:
    path: str
    """Under models/, or in the `hub`'s repository."""
    sha256: str
    hub: Hub | None = None
    size: int = 0
    """The bytes to download."""


@dataclass(frozen=True)
class Model:
    file: Asset
    inputs: Mapping[str, Shape]
    outputs: Mapping[str, Shape]


DETECTOR = Model(
    Asset("detector.onnx", "3a5b28d8c017af37c8408c234e74f96dce58e33f1d811baf22afbbd6c00e910d"),
    inputs={"pixels": (1, "height", "width", 3)},
    outputs={
        "cards": (1, 1, "rows", "columns"),
        "key_cards": (1, 1, "rows", "columns"),
        "offsets": (1, 2, "rows", "columns"),
        "shapes": (1, 7, "rows", "columns"),
    },
)
TILE_READER = Model(
    Asset("tiles.onnx", "eb4fb54b288d423bc87f41c39fb6d37655607ec2bfb248c7503d6d24b8e16aa4"),
    inputs={"pixels": ("count", 48, 64, 3)},
    outputs={
        "states": ("count", 8),
        "corners": ("count", 8),
        "token": ("count", 1),
        "mirrored": ("count", 1),
        "upside_down": ("count", 1),
    },
)
KEY_READER = Model(
    Asset("keys.onnx", "2ee1f6e337b0236e116566349f064ae870fd1922355492e9d4364db48558d4c6"),
    inputs={"pixels": ("count", 72, 72, 3)},
    outputs={
        "cells": ("count", 125),
        "corners": ("count", 8),
        "is_key": ("count", 1),
        "five_by_five": ("count", 1),
        "duet": ("count", 1),
        "red_lights": ("count", 1),
    },
)
WORD_READER = Model(
    Asset("words/reader.onnx", "80bf39ac2b0b31cb1c91fff7f065566ec93e051bac72b2334d89d1da0aef1157"),
    inputs={"strips": ("count", 32, 144)},
    outputs={"shapes": ("count", 36, 239), "kinds": ("count", 5)},
)
WORD_LISTS = Asset("words/lists.json", "4f377dd4f826d26cf439159d6648063c9f6b87b4d15678ca56ff1e41b0bddf35")
"""The index of the word lists, which holds each one's hash."""

SCREEN_FINDER = Model(
    Asset("screens/finder.onnx", "92a595f499768da0c7afa7fb3188450d41c9135cb32a111a8cad754882532096"),
    inputs={"pixels": (1, "height", "width", 3)},
    outputs={
        "centres": (1, "rows", "columns"),
        "offsets": (1, "rows", "columns", 2),
        "shapes": (1, "rows", "columns", 4),
        "fills": (1, "rows", "columns", 2),
    },
)
SCREEN_READER = Model(
    Asset("screens/reader.onnx", "cbc9e53de1df89216d59ed2ba2f0523529588c1ee1bad16a20eee217ed61f126"),
    inputs={"pixels": (1, 25, 16, 24, 3, 3)},
    outputs={
        "states": (1, 25, 8),
        "key": (1, 25, 5),
        "marks": (1, 25, 2),
        "boxes": (1, 25, 4),
        "view": (1, 3),
    },
)
SCREEN_JUDGE = Model(
    Asset("screens/judge.onnx", "d8a4658f6c1fe86b337184f3715d4b04f8a3f9f01063584e34ae01181b115801"),
    inputs={"looks": (1, 25, 52), "pixels": (1, 25, 64, 48, 3)},
    outputs={
        "covered": (1, 3, 25, 2),
        "colours": (1, 3, 25, 5),
        "marks": (1, 3, 25, 2),
        "view": (1, 3, 2),
        "signs": (1, 25, 7),
    },
)
SCREEN_GLANCE = Model(
    Asset("screens/glance.onnx", "90bb6fa3272138fb7e60be4a14d272997be39e687b00d3dad1a3c2d5e4a3615e"),
    inputs={"pixels": (1, 6, 48, 64, 3)},
    outputs={"screen": (1, 6)},
)

_MINILM_HUB = Hub("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
MINILM_TOKENS = Asset(
    "tokenizer.json", "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0", _MINILM_HUB, 711_661
)
MINILM = Model(
    Asset(
        "onnx/model_quantized.onnx",
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        _MINILM_HUB,
        22_972_370,
    ),
    inputs=dict.fromkeys(("input_ids", "attention_mask", "token_type_ids"), ("count", "tokens")),
    outputs={"last_hidden_state": ("count", "tokens", 384)},
)

# These three are a few matrix products, which clues/model does in NumPy.
ASSOCIATIONS = Model(
    Asset("clues/network.npz", "756d785d58dab833d4e4982845565cda6676d58a1152f92ef6b8537fc70041e5"),
    inputs={"vectors": ("count", 896)},
    outputs={"cue": ("count", 192), "answer": ("count", 192), "readiness": ("count",)},
)
BLEND = Model(
    Asset("clues/blend.npz", "f747c3f17cbc0a86f3fb294a68ab47e1e8a3ae45e722870d53473dd193e5b135"),
    inputs={"measures": ("count", 40)},
    outputs={"scores": ("count",)},
)
QUICK_BLEND = Model(
    Asset("clues/quick-blend.npz", "5dc5e13b0200a05e33b5532e5a4205f7f4020e1f96f24742e4acea9240305bfc"),
    inputs={"measures": ("count", 14)},
    outputs={"scores": ("count",)},
)
LISTS = Asset("clues/lists.npz", "55dea281e57a9046af63f9219cf10df6063207c43fada37912e70e1bf9f22f60")
NEIGHBOURHOODS = Asset(
    "clues/neighbourhoods.npz", "c0e46c8bb1b0de54e77da5dd18681d2698ca0292c8a04f55f00f5406c21c2bd5"
)
LEXICON = Asset("clues/lexicon.npz", "b87ad642791a35b54da9bba05c4ffddaf3a5a86fcb48f00dd8d99a5bf4914af4")
VOCABULARY = Asset("clues/vocabulary.npz", "b470e1b9f9e0a6a6175251730e44127d345238c308f8424b84032ebdde9f1c6b")
MEANINGS = Asset("clues/meanings.npz", "18d4094f58d6c8e01d35ab1fc6a68086d5caa15fd30a9a2de9dde14f87243f27")

DICTIONARIES = Asset(
    "languages/dictionaries.json", "1f866449c73117951f26fe167a137d34af39626d82521dd597f5f200c7513026"
)
"""The index of the other languages' dictionaries, which holds each one's hash."""
FINGERPRINTS = Asset(
    "languages/fingerprints.npz", "49f06092a1ec1f8240a69ad4023c87617ae2a02dfebad82fa270c3772895d89f"
)
