"""The one table of typed lists that the Python and the JavaScript readers are both held to."""

from string import ascii_lowercase

WORDS = [
    "APPLE", "ICE CREAM", "BANK", "WAVE", "SHIP", "NEW YORK", "LION", "PIANO", "MOON", "DOCTOR", "CASTLE",
    "TRAIN", "SNOW", "HORSESHOE", "BREAK", "GOLD", "CAFÉ", "TIGER", "NURSE", "KING", "FLUTE", "ROBOT",
    "BREAD", "WHALE", "STAR",
]  # fmt: skip
PLACES = [row + column for row in "ABCDE" for column in "12345"]
LOOKALIKES = [
    "007", "7 UP", "A1", "AND", "X-RAY", "3D", "7", "50 CENT", "CATCH 22", "E-MAIL", "B2B", "A LIST", "3.14",
    "10:30", "ROCK AND ROLL", "ROW", "CARD", "7-ELEVEN", "C#", "B52", "1ST AID", "E.T", "BIG BEN'S", "I",
]  # fmt: skip
"""Real cards that look like labels, conjunctions or headings."""


def rows(words):
    return [words[at : at + 5] for at in range(0, len(words), 5)]


def grid(words, between=",", row="", labels="12345"):
    lines = zip(labels, rows(words), strict=True)
    return "\n".join(row.format(label) + between.join(cards) for label, cards in lines)


def each(words, form, labels=range(1, 26), between="\n"):
    return between.join(form.format(label, word) for label, word in zip(labels, words, strict=False))


SEPARATED = {
    "commas": lambda words: ", ".join(words).lower() + ".",
    "semicolons": lambda words: ";".join(words).title() + ";",
    "lines": "\n".join,
    "double spacing": "\r\n\r\n".join,
    "grid": grid,
    "tabs": lambda words: grid(words, "\t"),
    "dashes": lambda words: grid(words, " - "),
    "markdown": lambda words: "\n".join("| **" + "** | **".join(row) + "** |" for row in rows(words)),
    "json": str,
    "- wave": lambda words: each(words, "- {1}"),
    "-wave": lambda words: each(words, "-{1}"),
    "•wave": lambda words: each(words, "•{1}"),
    "check boxes": lambda words: each(words, "- [ ] {1}"),
    "1 wave": lambda words: each(words, "{} {}"),
    "1. wave": lambda words: each(words, "{}. {}"),
    "1.wave": lambda words: each(words, "{}.{}"),
    "(1) wave": lambda words: each(words, "({}) {}"),
    "#1 wave": lambda words: each(words, "#{} {}"),
    "01: wave": lambda words: each(words, "{:02}: {}"),
    "1 - wave": lambda words: each(words, "{} - {}"),
    "1-wave": lambda words: each(words, "{}-{}"),
    "0 wave": lambda words: each(words, "{} {}", range(25)),
    "1. throughout": lambda words: each(words, "1. {1}"),
    "a number skipped": lambda words: each(words, "{} {}", [*range(1, 9), *range(10, 27)]),
    "a) wave": lambda words: each(words, "{}) {}", ascii_lowercase),
    "Word 1: wave": lambda words: each(words, "Word {}: {}"),
    "1 wave, 2 ship": lambda words: each(words, "{} {}", between=", "),
    "A1 wave": lambda words: each(words, "{} {}", PLACES),
    "A1=wave, A2=ship": lambda words: each(words, "{}={}", PLACES, ", "),
    "places out of order": lambda words: each(words[::-1], "{}: {}", PLACES[::-1]),
    "a spreadsheet's places": lambda words: each(words, "{} {}", [c + r for r in "12345" for c in "ABCDE"]),
    "numbered column": lambda words: each(words, "{},{}"),
    "numbered column of decimals": lambda words: each(words, "{}.0,{}"),
    "numbered columns side by side": lambda words: "\n".join(
        "\t".join(f"{at + 1}\t{words[at]}" for at in range(first, 25, 13)) for first in range(13)
    ),
    "numbered column with names": lambda words: "Nr;Wort\n" + each(words, "{};{}"),
    "markdown column": lambda words: "| # | Word |\n|---|---|\n" + each(words, "| {} | {} |"),
    "Row 1: wave": lambda words: grid(words, ", ", "Row {}: "),
    "Row A wave": lambda words: grid(words, ", ", "Row {} ", "ABCDE"),
    "Reihe 1: wave": lambda words: grid(words, ", ", "Reihe {}: "),
    "Row 1 above": lambda words: grid(words, ", ", "Row {}\n"),
    "A: wave": lambda words: grid(words, ", ", "{}: ", "ABCDE"),
    "numbered rows": lambda words: grid(words, ",", "{},"),
    "rows and columns named": lambda words: ",A,B,C,D,E\n" + grid(words, ",", "{},"),
    "Words: wave": lambda words: "Words: " + ", ".join(words),
    "Words: over lines": lambda words: "Words: " + "\n".join(words),
    ", and glove": lambda words: ", ".join(words[:-1]) + ", and " + words[-1],
    "title": lambda words: "Friday's game,,,,\n" + grid(words),
    "title, date and columns": lambda words: (
        "Club night\nFriday, 3 May\n\nCol 1,Col 2,Col 3,Col 4,Col 5\n" + grid(words)
    ),
    "column names": lambda words: "1,2,3,4,5\n" + grid(words),
    "heading": lambda words: "Word\n" + "\n".join(words),
    "heading of two words": lambda words: "Friday's game\n" + "\n".join(words),
    "heading set apart": lambda words: "Friday\n\n" + "\n".join(words) + "\n",
    "heading over one line": lambda words: "Friday\n" + ", ".join(words),
    "heading over bullets": lambda words: "Friday\n" + each(words, "* {1}"),
    "a chat's answer": lambda words: "Sure, here they are:\n\n```\n" + each(words, "{}. **{}**") + "\n```",
}
"""Ways to write any 25 cards."""

SPACED = {
    "spaces": " ".join,
    "spaced grid": lambda words: grid(words, " "),
    "aligned grid": lambda words: "\n".join("".join(w.ljust(16) for w in row) for row in rows(words)),
    "spaced rows with labels": lambda words: grid(words, " ", "{} "),
    "spaced rows with names": lambda words: grid(words, " ", "Row {} - "),
    "spaced grid with a title": lambda words: "Game 2\nA B C D E\n" + grid(words, " "),
    "Words: with spaces": lambda words: "Words: " + " ".join(words),
    "1 wave 2 ship": lambda words: each(words, "{} {}", between=" "),
    "A1. wave A2. ship": lambda words: each(words, "{}. {}", PLACES, " "),
    "spaces and glove": lambda words: " ".join(words[:-1]) + " and " + words[-1],
    "ship and glove": lambda words: ", ".join(words[:-1]) + " and " + words[-1],
    "and in every row": lambda words: "\n".join(", ".join(r[:4]) + " & " + r[4] for r in rows(words)),
}
"""Ways that are clear only for cards of one word, and the common ones of two."""

GRID = grid(WORDS)
NUMBERS = [str(number) for number in range(1, 26)]
ODD_CARDS = [*LOOKALIKES, "STAR"]

READ = {
    **{name: (write(WORDS), WORDS) for name, write in (SEPARATED | SPACED).items()},
    **{f"lookalikes, {name}": (write(ODD_CARDS), ODD_CARDS) for name, write in SEPARATED.items()},
    "invisible": (GRID.replace(" ", "\u00a0").replace("É", "E\u0301").replace("MOON", "MOON\u200b"), WORDS),
    "numbers on the right": ("Word,No\n" + each(WORDS, "{1},{0}"), WORDS),
    "two accents on a letter": ("ιδιοφυΐα, wave", ["ΙΔΙΟΦΥ\u03aa\u0301Α", "WAVE"]),
    "a board of numbers": (grid(NUMBERS), NUMBERS),
    "BIG BEN'S among spaces": ("wave big ben's big bend", ["WAVE", "BIG BEN'S", "BIG", "BEND"]),
    "an underscore joins": ("wave polar_bear 007 x-ray", ["WAVE", "POLAR BEAR", "007", "X-RAY"]),
    "AND among 25 spaced": (" ".join([*WORDS[:23], "and", "star"]), [*WORDS[:23], "AND", "STAR"]),
    "two words a line": ("polar bear\nhot dog", ["POLAR BEAR", "HOT DOG"]),
    "a short numbered list": ("1 wave, 2 ship", ["WAVE", "SHIP"]),
    "a short list of numbers": ("7 up, 50 cent, a1", ["7 UP", "50 CENT", "A1"]),
    "a short list's heading": ("Words\nwave\nship", ["WAVE", "SHIP"]),
    "a colon in a card": ("wave, star wars: andor", ["WAVE", "STAR WARS: ANDOR"]),
    "? skips a card": ("?, ? ,3 wave", [None, None, "3 WAVE"]),
    "? under a label": ("1 wave\n2 ?\n3 ship", ["WAVE", None, "SHIP"]),
}
"""Each text, and its words."""

REFUSED = {
    "one short": (",".join(WORDS[:24]), "has 24 words (APPLE to WHALE) and needs 25. Separate"),
    "one over": ("\n".join([*WORDS, "EXTRA"]), "has 26 words (APPLE to EXTRA) and needs 25. Take out"),
    "a card is no heading": ("\n".join(["CARD", *WORDS]), "has 26 words"),
    "nor with double spacing": ("\n\n".join(["CARD", *WORDS]), "has 26 words"),
    "a sixth row is no heading": ("red,green,pink,grey,tan\n" + GRID, "has 30 words"),
    "a heading is no card": ("\n".join(["Words", *WORDS[:24]]), "has 24 words (APPLE"),
    "nor over numbers": ("Friday\n" + each(WORDS[:24], "{} {}"), "has 24 words (APPLE"),
    "a label is no card": (each([*WORDS[:9], "", *WORDS[10:]], "{} {}"), "has 24 words"),
    "no card is split to make 25": ("\n".join([*WORDS[:23], "POLAR BEAR"]), "has 24 words"),
    "by team": ("Red: " + ",".join(WORDS[:9]) + "\nBlue: " + ",".join(WORDS[9:]), "is grouped (RED:)"),
    "by column": (grid(WORDS, ",", "Column {}: "), "is grouped (COLUMN 1:)"),
    "a repeat": (",".join([*WORDS[:24], "ice-cream"]), "CREAM is repeated"),
    "nothing": ("", "has 0 words"),
    "a long word": ("a" * 41 + ",b", "is over 40 letters"),
}
"""Each text that is not a board, and what its refusal says."""
