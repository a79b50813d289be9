"""Builds the independent guesser for clues_games.py, from two sources that the product does not use.

Needs transformers, spacy and spaCy's en_core_web_lg:
python benchmarks/clues_judge.py ../shared/words/base-game-words.txt runs/judge.npz
"""

from importlib import import_module
from pathlib import Path

import numpy as np
import typer
from keyspotter.clues.vectors import pack_text, unit, unpack_text
from keyspotter.seam.assets import read_tables
from keyspotter.seam.models import VOCABULARY

MPNET = "sentence-transformers/all-mpnet-base-v2"


def main(cards: Path, out: Path, spacy_model: str = "en_core_web_lg") -> None:
    """Writes vectors and lemmas for the words in CARDS and for every word that may be given as a clue."""
    clues = unpack_text(read_tables(VOCABULARY)["words"])
    words = sorted({*clues, *cards.read_text("utf-8").lower().splitlines()} - {""}, key=len)
    english = import_module("spacy").load(spacy_model, exclude=["parser", "ner"])
    parsed = list(english.pipe(words))
    mpnet = import_module("transformers").pipeline(
        "feature-extraction", MPNET, dtype="bfloat16", device="cpu"
    )
    mpnet.model.requires_grad_(False)
    blocks = []
    for at in range(0, len(words), 128):
        tokens = mpnet.tokenizer(words[at : at + 128], padding=True, return_tensors="pt")
        states = mpnet.model(**tokens).last_hidden_state.float()
        blocks.append((states * tokens["attention_mask"][..., None]).sum(1).numpy())
    out.parent.mkdir(parents=True, exist_ok=True)
    np.savez(
        out,
        words=pack_text(words),
        lemmas=pack_text([" ".join(token.lemma_.lower() for token in text) for text in parsed]),
        spacy=unit(np.array([text.vector for text in parsed])),
        mpnet=unit(np.vstack(blocks)),
    )


if __name__ == "__main__":
    typer.run(main)
