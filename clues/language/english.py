"""English, from the lexicon and the lists of likely clues."""

from collections.abc import Container, Sequence

from .catalogue import ENGLISH
from .forms import derived_from, forms_of, parts_of
from .language import Language, Sense
from .lexicon import Lexicon
from .spelling import plain


class English(Language):
    code = ENGLISH

    def __init__(self, lexicon: Lexicon, listed: Container[str] = (), clue_words: Sequence[str] = ()) -> None:
        """`listed` holds the likely clues, which vouch for names."""
        self._lexicon, self._listed = lexicon, listed
        self.clue_words = list(clue_words)
        self._clues = set(clue_words)

    def spelt(self, text: str) -> str:
        return plain(text)

    def respelt(self, said: str) -> str:
        """The spelling that the model goes by. A name that it knows is never taken for a slip."""
        is_name = said in self._listed and " " not in said and said not in self._lexicon.index
        return said if is_name or said in self._clues else self._lexicon.respell(said)

    def knows(self, said: str) -> bool:
        """Whether any table has the word."""
        return said in self._listed or all(map(self.is_word, said.split()))

    def reading(self, said: str) -> str | None:
        if self.knows(said):
            return said
        return respelt if self.knows(respelt := self.respelt(said)) else None

    def senses(self, said: str) -> tuple[Sense, ...]:
        return (Sense(said),)

    def forms(self, said: str) -> frozenset[str]:
        return forms_of(said, self._lexicon)

    def parts(self, said: str) -> frozenset[str]:
        return parts_of(said, self._lexicon)

    def is_word(self, said: str) -> bool:
        return said in self._lexicon.index or bool(self._lexicon.bases(said))

    def relatives(self, said: str) -> set[str]:
        return derived_from(said, self._lexicon, same_letters=1)

    def echoes(self, said: str) -> tuple[set[str], set[str]]:
        parts = {said.replace(" ", ""), *said.split(), *self._lexicon.respell(said).split()}
        return {form for part in parts for form in self.forms(part)}, set()
