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
    Asset("detector.onnx", "d280d1eba26c50e7b499f2890c140ed799c96e97b2b04fc369edf89a5c29f4ec"),
    inputs={"pixels": (1, "height", "width", 3)},
    outputs={
        "cards": (1, 1, "rows", "columns"),
        "key_cards": (1, 1, "rows", "columns"),
        "offsets": (1, 2, "rows", "columns"),
        "shapes": (1, 7, "rows", "columns"),
    },
)
TILE_READER = Model(
    Asset("tiles.onnx", "0d7bc816b36840bcc67ea547263ff1817579fea4863c671dce125c6cbd656bc3"),
    inputs={"pixels": ("count", 48, 64, 3)},
    outputs={"states": ("count", 7), "upside_down": ("count", 1), "corners": ("count", 8)},
)
KEY_READER = Model(
    Asset("keys.onnx", "e5f1db4be7893772cf02a04d2bf1c1b50a8dc20bc2229886c70f11b7ee9b9601"),
    inputs={"pixels": ("count", 72, 72, 3)},
    outputs={
        "cells": ("count", 100),
        "is_key": ("count", 1),
        "red_lights": ("count", 1),
        "corners": ("count", 8),
    },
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

# These two are a few matrix products, which clues/model does in NumPy.
ASSOCIATIONS = Model(
    Asset("clues/network.npz", "8ec53f71d7547e5d5b6899db1eb054b2706d0416d5bb97f4b4dfff8e2d5a44a2"),
    inputs={"vectors": ("count", 896)},
    outputs={"cue": ("count", 192), "answer": ("count", 192), "readiness": ("count",)},
)
BLEND = Model(
    Asset("clues/blend.npz", "78245db6733edcf23b117e8f5bf1c3fbcfc785c4d9e94f3fdc0e23fc80d14d33"),
    inputs={"measures": ("count", 31)},
    outputs={"scores": ("count",)},
)
LEXICON = Asset("clues/lexicon.npz", "b87ad642791a35b54da9bba05c4ffddaf3a5a86fcb48f00dd8d99a5bf4914af4")
VOCABULARY = Asset("clues/vocabulary.npz", "9b34ab23d08e462587cf78645f791f2ea7ac2f0206b3dc769bc2b9660d7ad59e")
