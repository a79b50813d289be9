"""Builds the lexicon's tables from WordNet, WordLlama, wordfreq and MiniLM."""

import re
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer
from wordfreq import top_n_list, zipf_frequency

from ...clues.language.spelling import plain
from ...clues.model.encoder import Encoder
from ...clues.vectors import pack_text, unit, unpack_text
from ...seam.arrays import Floats
from .links import link_tables
from .wordnet import WordNet

_MOST_SENSES = 24
_SENSE_WIDTH = 256


class CachedEncoder:
    """Embedding every sense takes minutes, so the vectors are kept between runs."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._encoder = Encoder()

    def encode(self, name: str, texts: Sequence[str], batch: int = 1) -> Floats:
        path = self._folder / f"{name}.npz"
        known: dict[str, NDArray] = {}
        if path.exists():
            with np.load(path) as stored:
                known = dict(zip(unpack_text(stored["texts"]), stored["vectors"], strict=True))
        if missing := sorted(set(texts) - known.keys()):
            known.update(zip(missing, self._encoder.encode(missing, batch).astype(np.float16), strict=True))
            np.savez(path, texts=pack_text(list(known)), vectors=np.array(list(known.values())))
        return unit(np.array([known[text] for text in texts]))


def quantise(rows: Floats, step: float) -> NDArray[np.int8]:
    """Unit rows in whole steps. Few levels are in use, so the file's compression halves them again."""
    return np.clip(np.rint(unit(rows) / step), -127, 127).astype(np.int8)


def lexicon_tables(wordnet: WordNet, encoder: CachedEncoder) -> dict[str, NDArray]:
    singles, pairs = _vocabulary(wordnet)
    lemmas = singles + list(pairs.values())
    words = singles + list(pairs)
    zipf = [zipf_frequency(word, "en") for word in singles] + [3.0] * len(pairs)
    static = _static_vectors(singles)
    minilm = encoder.encode("words", singles)
    ridge = np.linalg.solve(minilm.T @ minilm + np.eye(minilm.shape[1]), minilm.T @ static)
    irregular = [" ".join([form, *bases]) for form, bases in wordnet.irregular.items() if form.isalpha()]
    return {
        "words": pack_text(words),
        "zipf": np.rint(10 * np.array(zipf)).astype(np.uint8),
        "irregular": pack_text(irregular),
        "static": quantise(static, 0.036),
        "static_from_minilm": ridge.astype(np.float16),
        **_sense_tables(wordnet, lemmas, encoder),
        **link_tables(wordnet, words, lemmas, zipf),
    }


def _vocabulary(wordnet: WordNet) -> tuple[list[str], dict[str, str]]:
    """Single words, commonest first, and two-word names with WordNet's spelling of each."""
    known = {lemma for lemma in wordnet.senses if lemma.isalpha() and zipf_frequency(lemma, "en") >= 1.8}
    singles = [word for word in known | set(top_n_list("en", 30_000)) if re.fullmatch("[a-z]+", word)]
    singles.sort(key=lambda word: (-zipf_frequency(word, "en"), word))
    pairs = {
        plain(lemma): lemma
        for lemma in sorted(wordnet.senses)
        if re.fullmatch("[a-z]+[ -][a-z]+", lemma)
        and all(zipf_frequency(part, "en") >= 3 for part in plain(lemma).split())
    }
    return singles, pairs


def _static_vectors(words: list[str]) -> Floats:
    # WordLlama's own loader needs tokenizers below 1.0, so its two data files are read directly.
    package = Path(str(distribution("wordllama").locate_file("wordllama")))
    table = load_file(package / "weights/l2_supercat_256.safetensors")["embedding.weight"].astype(np.float32)
    tokenizer: Any = Tokenizer.from_file(str(package / "tokenizers/l2_supercat_tokenizer_config.json"))
    tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer

    tokens = (tokenizer.encode(word, add_special_tokens=False).ids for word in words)
    return unit(np.array([table[ids].sum(axis=0) for ids in tokens]))


def _sense_tables(wordnet: WordNet, lemmas: list[str], encoder: CachedEncoder) -> dict[str, NDArray]:
    senses = [wordnet.senses.get(lemma, [])[:_MOST_SENSES] for lemma in lemmas]
    keys = list(dict.fromkeys(key for pairs in senses for key, _ in pairs))
    row_of = {key: row for row, key in enumerate(keys)}
    synsets = [wordnet.synsets[key] for key in keys]
    vectors = encoder.encode(
        "senses", [f"{', '.join(s.names[:4])}: {s.definition}" for s in synsets], batch=16
    )
    mean = vectors.mean(axis=0)
    vectors -= mean
    basis = np.linalg.eigh(vectors.T @ vectors)[1][:, ::-1][:, :_SENSE_WIDTH]
    return {
        "senses": quantise(vectors @ basis, 0.036),
        "sense_mean": mean,
        "sense_basis": basis.astype(np.float16),
        "sense_counts": np.array([len(pairs) for pairs in senses], np.uint8),
        "sense_rows": np.array([row_of[key] for pairs in senses for key, _ in pairs], np.int32),
        "sense_shares": np.array([max(1, round(255 * s)) for pairs in senses for _, s in pairs], np.uint8),
    }
