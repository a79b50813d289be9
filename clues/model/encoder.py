"""MiniLM: any short text to a unit vector."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ...seam.arrays import Floats
from ...seam.models import MINILM, MINILM_TOKENS
from ...seam.networks import prepare, run
from ...seam.tokens import Tokeniser
from ..vectors import unit

WIDTH = int(MINILM.outputs["last_hidden_state"][-1])
_MOST_TOKENS = 48


class Encoder:
    def __init__(self) -> None:
        self._tokenise = Tokeniser(MINILM_TOKENS)
        prepare(MINILM)

    def encode(self, texts: Sequence[str], batch: int = 1) -> Floats:
        """One row a text. The network quantises each batch as a whole, so only at `batch` 1 is a
        text's vector independent of its neighbours."""
        tokens = [self._tokens(text) for text in texts]
        by_length = defaultdict(list)
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        vectors = np.zeros((len(texts), WIDTH), np.float32)
        for alike in by_length.values():
            for at in range(0, len(alike), batch):
                rows = alike[at : at + batch]
                ids = np.array([tokens[row] for row in rows], np.int64)
                output = run(MINILM, input_ids=ids, attention_mask=np.ones_like(ids), token_type_ids=0 * ids)
                vectors[rows] = output["last_hidden_state"].mean(axis=1)
        return unit(vectors)

    def _tokens(self, text: str) -> list[int]:
        *body, end = self._tokenise(text)
        return [*body[: _MOST_TOKENS - 1], end]
