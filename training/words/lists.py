"""Build the shipped word lists from wordfreq."""

import hashlib
import json
from itertools import islice, takewhile
from pathlib import Path

import numpy as np

from ...vision.words.alphabet import SCRIPTS, Script
from ...vision.words.word_lists import FORMAT_VERSION, LONGEST_WORD, alphabet_of, codes_for, encode
from .vocabulary import ranked_words

_RAREST_ZIPF = 2.2
_MOST_WORDS = {"en": 90_000}
_MOST_WORDS_OTHERWISE = 60_000


def build_lists(folder: Path) -> None:
    hashes = {}
    for script in SCRIPTS:
        for language in script.languages:
            path = folder / f"{language}.npz"
            _write(path, language, script)
            hashes[language] = hashlib.sha256(path.read_bytes()).hexdigest()
    index = {"version": FORMAT_VERSION, "sha256": hashes}
    (folder / "lists.json").write_bytes(json.dumps(index, indent=1).encode() + b"\n")


def _write(path: Path, language: str, script: Script) -> None:
    common = takewhile(lambda entry: entry[1] >= _RAREST_ZIPF, ranked_words(language, script))
    fitting = (entry for entry in common if len(entry[0]) <= LONGEST_WORD)
    texts, zipfs = zip(*islice(fitting, _MOST_WORDS.get(language, _MOST_WORDS_OTHERWISE)), strict=True)
    words = encode(texts, codes_for(alphabet_of(script)))
    order = np.argsort(words)
    np.savez_compressed(
        path,
        version=FORMAT_VERSION,
        alphabet=alphabet_of(script),
        # All first letters, then all second letters: sorted words then give long runs, which pack well.
        letters=np.ascontiguousarray(words[order].view(np.uint8).reshape(len(words), -1).T),
        zipfs=np.rint(np.array(zipfs)[order] * 4).astype(np.uint8),
    )
