"""MiniLM: any short text to a unit vector."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from ...seam.download import Progress, model_files
from ...seam.networks import open_session
from ..vectors import Floats, unit

WIDTH = 384
_MOST_TOKENS = 48


class Encoder:
    def __init__(self, progress: Progress | None = None) -> None:
        tokenizer_file, network_file = model_files(progress)
        tokenizer: Any = Tokenizer.from_file(str(tokenizer_file))
        # tokenizers 1.0 encodes through a compiled copy; transformers still holds many installs below 1.0.
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        self._session = open_session(network_file)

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
                feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
                vectors[rows] = np.asarray(self._session.run(None, feed)[0]).mean(axis=1)
        return unit(vectors)

    def _tokens(self, text: str) -> list[int]:
        encoding = self._tokenizer.encode(text)
        *body, end = encoding.ids[: sum(encoding.attention_mask)]
        return [*body[: _MOST_TOKENS - 1], end]
