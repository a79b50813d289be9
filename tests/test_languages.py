"""Play in other languages: telling them, their rules, and clues that owe nothing to English."""

import json
import random

import pytest
from clues_support import KEY, WORDS, word_model  # noqa: F401
from keyspotter.assistant import guess, new_game, play, review, suggest_clues, try_clue
from keyspotter.assistant.clues.languages import board_language
from keyspotter.assistant.clues.word_list import card_named, read_words
from keyspotter.clues.language.catalogue import NAMES, dictionary_files, number_named
from keyspotter.clues.language.dictionary import Dictionary, dictionary_tables, nouns_of
from keyspotter.clues.language.rules import objection
from keyspotter.clues.language.spelling import plain
from keyspotter.clues.vectors import unpack_text
from keyspotter.errors import KeyspotterError
from keyspotter.seam.assets import locate
from keyspotter.training.languages import sources

OTHERS = [code for code in NAMES if code != "en"]
GERMAN = """SCHIFF ABSATZ BOOT WÜRFEL LÖWE SCHLOSS FEDER APFEL MAST ARZT MOND KÄSE GABEL ZUG
LEHRER SCHNEE BRILLE PFERD KERZE STUHL GEIGE NADEL HONIG BRIEF SPINNE""".split()  # noqa: SIM905
TURKISH = """kedi köpek ağaç deniz kır kir güneş yıldız kitap masa kapı şehir ekmek balık çiçek
gemi orman kalem ayna bulut yılan çocuk köprü saat elma""".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def dictionaries():
    return {code: Dictionary(code, dictionary_tables(code), lambda _: False) for code in OTHERS}


@pytest.mark.parametrize("code", OTHERS)
def test_a_dealt_board_is_told_though_a_few_cards_are_foreign(code):
    dice = random.Random(0)
    for _ in range(20):
        cards = dice.sample(nouns_of(code), 25)
        assert board_language(cards) == board_language(map(plain, cards)) == code
        assert board_language([*cards[5:], "BATMAN", "NEW YORK", "CASTLE", "XYLOQ", "KEDİ"]) == code


def test_english_stays_english_and_a_named_language_wins():
    assert board_language([*WORDS[4:], "SCHLOSS", "BANCO", "ЗАМОК", "QWZX"]) == "en"
    assert [board_language(WORDS, named) for named in ("DE", "pt-BR", " french", "tr")] == [
        "de",
        "pt",
        "fr",
        None,
    ]
    with pytest.raises(KeyspotterError, match="two letters"):
        board_language(WORDS, "Klingon")


@pytest.mark.parametrize(
    ("code", "clue", "card", "reason"),
    [
        ("de", "Wälder", "WALD", "a form of"),
        ("de", "waelder", "WALD", "a form of"),
        ("de", "konig", "KÖNIG", "a form of"),
        ("de", "Fuß", "FUSS", "a form of"),
        ("de", "segeln", "SEGEL", "a form of"),
        ("de", "Segelschiff", "SCHIFF", "contains"),
        ("de", "Gummischiffe", "SCHIFF", "contains"),
        ("de", "Schnee", "SCHNEEMANN", "part of"),
        ("fr", "chevaux", "CHEVAL", "a form of"),
        ("fr", "yeux", "ŒIL", "a form of"),
        ("ru", "львы", "ЛЕВ", "a form of"),
        ("ru", "елки", "ЁЛКА", "a form of"),
        ("es", "peces", "PEZ", "a form of"),
        ("it", "uova", "UOVO", "a form of"),
        ("nl", "schepen", "SCHIP", "a form of"),
        ("nl", "zeilboot", "BOOT", "contains"),
        ("pt", "cães", "CÃO", "a form of"),
        ("pl", "psy", "PIES", "a form of"),
        ("cs", "koně", "KŮŇ", "a form of"),
        ("de", "Spiegelei", "EI", "contains"),
        ("hu", "árvíz", "ÁR", "contains"),
        ("hu", "lovak", "LÓ", "a form of"),
        ("hu", "hóember", "EMBER", "contains"),
    ],
)
def test_the_rules_know_forms_and_compounds(dictionaries, code, clue, card, reason):
    assert reason in (objection(clue, [card], dictionaries[code]) or "legal")


@pytest.mark.parametrize(
    ("code", "clue", "card"),
    [
        ("de", "Auto", "WAGEN"),
        ("de", "Reis", "EIS"),
        ("es", "soldado", "SOL"),
        ("hu", "kör", "KOR"),
        ("fr", "mer", "MÈRE"),
    ],
)
def test_a_synonym_or_a_likeness_is_legal(dictionaries, code, clue, card):
    assert objection(clue, [card], dictionaries[code]) is None


@pytest.mark.usefixtures("word_model")
@pytest.mark.parametrize(
    ("code", "clue", "card"),
    [
        ("cs", "HÁČEK", "HÁK"),
        ("it", "MORIRE", "MORTE"),
        ("pl", "DUŃSKI", "DANIA"),
        ("ru", "ПОБЕРЕЖЬЕ", "БЕРЕГ"),
    ],
)
def test_a_word_of_a_cards_root_is_queried_and_never_suggested(code, clue, card):
    words = random.Random(0).sample([noun for noun in nouns_of(code) if plain(noun) != plain(card)], 24)
    words.insert(KEY.replace("/", "").index("R"), card)
    table = {"words": words, "key": KEY, "team": "red", "language": code}
    assert f"a form of {card}" in try_clue(clue, **table).caution
    offered = [found.word for found in suggest_clues(**table, targets=[card]).clues]
    assert offered and clue not in offered


@pytest.mark.parametrize("code", OTHERS)
def test_a_shipped_dictionary_is_its_source_and_is_small(code):
    entries, tables = sources.read_dictionary(code, sources.read_anchors()), dictionary_tables(code)
    words = unpack_text(tables["words"])
    assert dict(zip(words, unpack_text(tables["senses"]), strict=True)) == {
        w: str(e) for w, e in entries.items()
    }
    assert not [words[row] for row in tables["clues"] if entries[words[row]].is_unfit]
    assert len(nouns_of(code)) > 600
    assert locate(dictionary_files()[code]).stat().st_size < 3e6


def test_a_source_that_leaves_a_meaning_out_is_refused(tmp_path, monkeypatch):
    (tmp_path / "xx.txt").write_text("hus: house\nfjeder: spring\n")
    monkeypatch.setattr(sources, "dictionary_path", lambda _: tmp_path / "xx.txt")
    with pytest.raises(KeyspotterError, match="line 2: spring takes season or coil"):
        sources.read_dictionary("xx", sources.read_anchors())


def test_letter_case_follows_the_language():
    cards = read_words(TURKISH)
    assert cards == read_words(", ".join(TURKISH))
    assert cards[:6] == ["KEDİ", "KÖPEK", "AĞAÇ", "DENİZ", "KIR", "KİR"]
    assert [card_named(typed, cards) for typed in ("kedi", "kir", "kır", "kopek")] == [
        "KEDİ",
        "KİR",
        "KIR",
        "KÖPEK",
    ]
    assert read_words("kedi, elma", 2, language="tr") == ["KEDİ", "ELMA"]
    assert read_words("Maße, Masse, ski", 2) == ["MAẞE", "MASSE", "SKI"]
    assert card_named("Straße", ["STRASSE", "ZUG"]) == "STRASSE"


def test_number_words_are_those_of_the_language_and_of_english():
    assert [number_named(word, "de") for word in ("drei", "FUNF", "two", "unbegrenzt", "tres")] == [
        3,
        5,
        2,
        10,
        None,
    ]


@pytest.mark.usefixtures("word_model")
class TestPlay:
    def test_a_language_that_cannot_be_played_gets_no_advice(self, cli):
        heard = guess("okyanus", TURKISH, 2, board="." * 25, team="red")
        tried = try_clue("okyanus", TURKISH, KEY, "red")
        assert (heard.language, heard.ranking, heard.tiles, heard.plan) == (None, [], None, None)
        assert (tried.ranking, tried.clue.targets, tried.clue.win_chance) == ([], [], None)
        assert [answer.warnings[0].code for answer in (heard, tried)] == ["not_english"] * 2
        assert "KEDİ" not in cli("guess", "okyanus", "--words", ",".join(TURKISH))[1]

    @pytest.mark.parametrize("clue", ["segeln", "Segelt", "gesegelt"])
    def test_a_german_clue_is_followed(self, clue):
        heard = guess(clue, GERMAN, 3)
        assert {ranked.word for ranked in heard.ranking[:3]} == {"SCHIFF", "BOOT", "MAST"}
        assert (heard.language, heard.warnings) == ("de", [])

    @pytest.mark.parametrize(
        ("card", "clues", "others"),
        [
            ("SCHLOSS", ("König", "Schlüssel", "Konigin", "Tuer"), "APFEL PFERD GABEL MOND"),
            ("BANCO", ("dinero", "sentarse"), "PERRO LUNA QUESO NUBE"),
            ("ЗАМОК", ("рыцари", "ключом"), "СЫР ЛУНА РЫБА ОБЛАКО"),
        ],
    )
    def test_a_card_keeps_all_its_senses(self, card, clues, others):
        assert {guess(clue, [*others.split(), card]).ranking[0].word for clue in clues} == {card}

    @pytest.mark.parametrize(
        ("card", "real", "pun"),
        [
            ("FEDER", "Matratze", "Sommer"),
            ("FLEDERMAUS", "Vampir", "Baseball"),
            ("BUSCH", "Hecke", "Präsident"),
        ],
    )
    def test_an_english_pun_is_no_link(self, card, real, pun):
        def chance(clue):
            ranking = guess(clue, [card, "KÄSE", "GABEL", "BRILLE", "GEIGE", "BRIEF", "NADEL"]).ranking
            return next(ranked.chance for ranked in ranking if ranked.word == card)

        assert chance(pun) < 0.42 < 0.5 < chance(real)

    def test_a_word_outside_the_dictionary_is_read_by_its_parts_or_named(self):
        heard = guess("Ozean", ["GUMMISCHIFF", "QWRTZL", "BATMAN", *GERMAN[4:8], *GERMAN[9:]])
        assert heard.ranking[0].word == "GUMMISCHIFF"
        assert [notice.message for notice in heard.warnings] == [
            "GUMMISCHIFF was read as GUMMI + SCHIFF.",
            "Not in the German dictionary: QWRTZL. Expect rough chances.",
        ]

    def test_suggestions_are_german_legal_and_rated_as_try_rates_them(self, dictionaries, client, cli):
        found = client.post("/api/clues", json={"words": GERMAN, "key": KEY, "team": "red"}).json()
        assert found["language"] == "de" and found["clues"][0]["number"] > 1
        for clue in found["clues"]:
            tried = try_clue(clue["word"], GERMAN, KEY, "red", number=clue["number"])
            assert tried.legal and tried.clue.win_chance == pytest.approx(clue["win_chance"])
            assert clue["word"].lower() in dictionaries["de"].clue_words
        asked = ("clues", "--words", ",".join(GERMAN), "--key", KEY, "--team", "red", "--json")
        assert json.loads(cli(*asked, "--language", "de")[1]) == found
        assert not suggest_clues(GERMAN, KEY, "red", language="sv").clues

    @pytest.mark.parametrize(
        ("code", "edition", "sides"), [("de", "classic", "red blue"), ("ru", "duet", "me partner")]
    )
    def test_it_plays_a_dealt_game_and_reviews_it(self, code, edition, sides):
        position = new_game(
            edition, language=code, clues_for=sides.split(), guesses_for=sides.split(), seed=3
        )
        while position.computer_to_move:
            position = play(position.game.model_dump_json(), {"type": "computer"})
        picks = [(turn, pick) for turn in position.game.turns for pick in turn.picks]
        assert sum(pick.tile in turn.meant for turn, pick in picks) > 0.7 * len(picks)
        first = review(position.game, step=review(position.game, clues=False).next)
        assert first.turns[0].given and not first.warnings

    def test_the_terminal_game_takes_a_number_word(self, cli, monkeypatch, tmp_path):
        lines = iter(["Segeln drei", "/quit"])
        monkeypatch.setattr("keyspotter.cli.game_loop.console.input", lambda _: next(lines))
        seats = ("--clues-for", "blue", "--guesses-for", "blue")
        out = cli("play", str(tmp_path / "game.json"), "--words", ",".join(GERMAN), "--key", KEY, *seats)[1]
        assert "Playing in German" in out and "Red: SEGELN 3" in out
