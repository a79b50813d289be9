"""The app reads a typed list as the command line does."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from keyspotter.assistant.clues.list_text import split_words
from keyspotter.assistant.clues.word_list import check_words, tidy_word
from keyspotter.clues.errors import BadWordsError
from word_lists import LOOKALIKES, READ, REFUSED, SEPARATED, SPACED, WORDS

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not on PATH.")

MODULE = (Path(__file__).parents[1] / "web/rules/words/list.js").as_uri()
EDITIONS = Path(__file__).with_name("js_editions.mjs").as_uri()
SCRIPT = f"""
import "{EDITIONS}";
import {{ createInterface }} from "node:readline";
import {{ faultIn, listText, parseList }} from "{MODULE}";
for await (const line of createInterface(process.stdin)) {{
  const words = parseList(JSON.parse(line));
  console.log(JSON.stringify({{ words, fault: faultIn(words), written: listText(words) }}));
}}
"""

PIECES = [
    *LOOKALIKES, *"123456AB,;|/\t\n\r #?:.-*•'\"()[]_&=", "  ", "\n\n", " - ", " and ",
    "Row 1", "Words", "Red:", "A2 ", "B1 ", "big ben", "wave", "game",
    "ß", "İ", "ı", "kedi", "g\u0306", "٣", "①", "…", "，", "😀", "\ufeff", "\x85", "\x1f", "\u2028",
]  # fmt: skip
# Letters that every version of Unicode in Python and in Node knows alike.
SCRAPS = st.lists(st.sampled_from(PIECES) | st.characters(max_codepoint=0x17F), max_size=12).map("".join)
BOARDS = st.permutations([*WORDS, *LOOKALIKES]).map(lambda cards: cards[:25])


@pytest.fixture(scope="module")
def page_reads():
    """Gives a text's words as the page reads them, their fault, and the list that it writes for editing."""
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:

        def read(text):
            print(json.dumps(text), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield read


def python_reads(text):
    """The words, and whether they are refused."""
    words = [word and tidy_word(word) for word in split_words(text)]
    try:
        check_words(words, blanks=range(len(words)))
    except BadWordsError:
        return words, True
    return words, False


def test_every_way_of_typing_is_read(page_reads):
    assert [name for name, (text, words) in READ.items() if page_reads(text)["words"] != words] == []


def test_a_fault_is_named(page_reads):
    assert [name for name, (text, named) in REFUSED.items() if named not in page_reads(text)["fault"]] == []
    assert "(A2 and E5)" in page_reads(REFUSED["a repeat"][0])["fault"]


@settings(max_examples=100)
@given(
    BOARDS,
    st.sampled_from(sorted(SEPARATED | SPACED)),
    st.lists(st.tuples(st.integers(0, 400), SCRAPS), max_size=4),
)
def test_both_read_any_board_and_agree_however_it_is_mistyped(page_reads, cards, form, slips):
    text = (SEPARATED | SPACED)[form](cards)
    if form in SEPARATED:
        assert python_reads(text) == (cards, False)
        assert page_reads(page_reads(text)["written"])["words"] == cards
    texts = [text]
    for at, scrap in slips:
        texts += [scrap, texts[-1][:at] + scrap + texts[-1][at + 1 :]]
    for typed in texts:
        page = page_reads(typed)
        assert (page["words"], bool(page["fault"])) == python_reads(typed)
