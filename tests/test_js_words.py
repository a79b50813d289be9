"""The app reads a typed list as the command line does."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from test_word_list import TYPED, WORDS

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not on PATH.")

MODULE = (Path(__file__).parents[1] / "web/words/list.js").as_uri()
EDITIONS = Path(__file__).with_name("js_editions.mjs").as_uri()
SCRIPT = f"""
import "{EDITIONS}";
import {{ readFileSync }} from "node:fs";
import {{ faultIn, listText, parseList }} from "{MODULE}";
const lists = JSON.parse(readFileSync(0, "utf8")).map(parseList);
console.log(JSON.stringify(lists.map((words) => [words, faultIn(words), parseList(listText(words))])));
"""


def read(*texts):
    """For each text: its words, their fault, and the words after being written out and read again."""
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    return json.loads(subprocess.check_output(command, input=json.dumps(texts), encoding="utf-8"))


def test_every_way_of_typing_reads_the_same():
    assert dict(zip(TYPED, read(*TYPED.values()), strict=True)) == {
        name: [WORDS, "", WORDS] for name in TYPED
    }


def test_a_question_mark_skips_a_card():
    gaps = [None, None, *WORDS[2:]]
    assert read(",".join(["?", " ? ", *WORDS[2:]])) == [[gaps, "", gaps]]


def test_a_fault_is_named():
    faulty = {
        "has 24 words": "\n".join([*WORDS[:23], "POLAR BEAR"]),
        "has 26 words": "\n".join(["EXTRA", *WORDS]),
        "ICE-CREAM is repeated (A2 and E5)": ",".join([*WORDS[:24], "ice-cream"]),
        "is over 40 letters": "a" * 41 + ",b",
    }
    for named, (_, fault, _) in zip(faulty, read(*faulty.values()), strict=True):
        assert named in fault
