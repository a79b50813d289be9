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
from numpy.typing import NDArray

MPNET = "sentence-transformers/all-mpnet-base-v2"
_BATCH = 128


def main(cards: Path, out: Path, spacy_model: str = "en_core_web_lg") -> None:
    """Writes vectors and lemmas for the words in CARDS and for every word that may be given as a clue.

    Words that OUT already holds are kept, so that one file serves several versions of the vocabulary.
    """
    clues = unpack_text(read_tables(VOCABULARY)["words"])
    known = _stored(out)
    words = sorted({*clues, *cards.read_text("utf-8").lower().splitlines(), *known} - {""}, key=len)
    known |= _mpnet_vectors([word for word in words if word not in known])
    parsed = list(import_module("spacy").load(spacy_model, exclude=["parser", "ner"]).pipe(words))
    out.parent.mkdir(parents=True, exist_ok=True)
    np.savez(
        out,
        words=pack_text(words),
        lemmas=pack_text([" ".join(token.lemma_.lower() for token in text) for text in parsed]),
        spacy=unit(np.array([text.vector for text in parsed])),
        mpnet=unit(np.array([known[word] for word in words])),
    )


def _stored(path: Path) -> dict[str, NDArray]:
    if not path.exists():
        return {}
    with np.load(path) as stored:
        return dict(zip(unpack_text(stored["words"]), stored["mpnet"], strict=True))


def _mpnet_vectors(words: list[str]) -> dict[str, NDArray]:
    mpnet = import_module("transformers").pipeline("feature-extraction", MPNET, device="cpu")
    mpnet.model.requires_grad_(False)
    vectors = {}
    for at in range(0, len(words), _BATCH):
        batch = words[at : at + _BATCH]
        tokens = mpnet.tokenizer(batch, padding=True, return_tensors="pt")
        states = mpnet.model(**tokens).last_hidden_state
        vectors |= zip(batch, (states * tokens["attention_mask"][..., None]).sum(1).numpy(), strict=True)
    return vectors


if __name__ == "__main__":
    typer.run(main)
