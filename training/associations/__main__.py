"""Rebuilds everything in models/clues: `python -m keyspotter.training.associations`."""

import argparse
import hashlib
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...clues.language.lexicon import Lexicon
from ...clues.model.encoder import Encoder
from ...clues.model.evidence import QUICK_MEASURES
from ...clues.model.profiles import profile
from ...clues.model.word_model import WordModel
from ...clues.vectors import pack_text
from ...seam.arrays import Floats
from ...seam.models import ASSOCIATIONS, LEXICON, Asset
from .blend import fit_blend
from .games import read_turns
from .lists import Lists, list_tables, read_lists
from .neighbourhoods import neighbourhood_tables
from .network import read_norms, train_network
from .tables import CachedEncoder, lexicon_tables, quantise
from .vocabulary import clue_words
from .wordnet import read_wordnet

FORMAT = 1
STAGES = ("lexicon", "network", "tuning", "neighbourhoods", "vocabulary", "blend")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the word model's tables and weights.")
    parser.add_argument("--words", type=Path, default=Path("../shared/words"), help="the human data")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--out", type=Path, default=Path("models/clues"))
    parser.add_argument("--cache", type=Path, default=Path("runs/associations"), help="keeps the embeddings")
    parser.add_argument("--steps", type=int, default=1500, help="of the association network's training")
    parser.add_argument("--tuning-steps", type=int, default=500, help="of its further training on the lists")
    parser.add_argument("--only", nargs="+", choices=STAGES, default=STAGES, help="keep the other files")
    options = parser.parse_args()
    for needed, cure in (
        (options.wordnet / "data.noun", "Install Debian's wordnet-base, or give --wordnet."),
        (options.words / "eat.tsv", "Give the folder of human data with --words."),
    ):
        if not needed.is_file():
            parser.error(f"There is no {needed}. {cure}")
    for folder in (options.out, options.cache):
        folder.mkdir(parents=True, exist_ok=True)

    def save(stage: str, tables: dict[str, NDArray]) -> None:
        path = options.out / f"{stage}.npz"
        np.savez_compressed(path, allow_pickle=False, format=FORMAT, **tables)
        print(path, f"{path.stat().st_size:,} bytes", hashlib.sha256(path.read_bytes()).hexdigest())

    def read(asset: Asset) -> dict[str, NDArray]:
        with np.load(options.out / Path(asset.path).name) as stored:
            return dict(stored)

    wordnet, encoder = read_wordnet(options.wordnet), CachedEncoder(options.cache)
    if "lexicon" in options.only:
        save("lexicon", lexicon_tables(wordnet, encoder))
    lexicon = Lexicon(read(LEXICON))
    lists = read_lists()

    def linked_words(added: Lists) -> tuple[list[str], sparse.csr_array, Floats]:
        words, norms = read_norms(options.words, lexicon, added)
        return words, norms, profile(lexicon, words, encoder.encode("words", words)).dense

    if "network" in options.only:
        _, norms, vectors = linked_words({})
        save("network", train_network(vectors, norms, options.steps))
    if "tuning" in options.only:
        _, norms, vectors = linked_words(lists)
        save("network", train_network(vectors, norms, options.tuning_steps, read(ASSOCIATIONS.file)))
    if "neighbourhoods" in options.only:
        save("neighbourhoods", neighbourhood_tables(*linked_words(lists)))
    if "vocabulary" in options.only:
        words = clue_words(wordnet, lexicon, lists)
        save("lists", list_tables(lists, words, lexicon))
        save(
            "vocabulary",
            {"words": pack_text(words), "minilm": quantise(encoder.encode("words", words), 0.008)},
        )
    if "blend" in options.only:
        turns = read_turns(options.words, WordModel(Encoder(), read))
        save("blend", fit_blend(turns))
        quick = [replace(turn, measures=turn.measures[:, : len(QUICK_MEASURES)]) for turn in turns]
        save("quick-blend", fit_blend(quick))


if __name__ == "__main__":
    main()
