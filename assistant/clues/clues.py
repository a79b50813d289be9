"""From the words and the key to clues."""

from collections.abc import Sequence

from ...clues.language.catalogue import ENGLISH
from ...clues.language.rules import rule_on
from ...clues.model.loader import LOADER
from ...clues.spymaster.adviser import Advice, Proposal, advise, advise_unchecked
from ...clues.spymaster.search import Spymaster
from ...clues.spymaster.style import STYLES
from ...engine.board import Board
from ...engine.wording import chosen
from ...errors import KeyspotterError
from ...seam.assets import Progress
from ...seam.chat import Endpoint
from ..common.problems import Notice
from .clue_results import Clue, Clues, TriedClue, drawn_word, rated_clue, unchecked_clue
from .history import History, read_number
from .key_table import spymasters_game
from .languages import cannot_play, reading_notices
from .word_model import check_clue

_CLUES_SHOWN = 5


def suggest_clues(
    words: Sequence[str | None] | str,
    key: Board | str,
    team: str | None = None,
    *,
    board: Board | str | None = None,
    targets: Sequence[str] = (),
    exclude: Sequence[str] = (),
    accuracy: float | None = None,
    history: History = (),
    two_word_names: bool = False,
    edition: str = "classic",
    turns: int | None = None,
    partner_picks: Sequence[int] = (),
    style: str = "normal",
    language_model: bool = True,
    language: str | None = None,
    progress: Progress | None = None,
) -> Clues:
    """The best clues for `team`. `board` shows the covered tiles, whose words may be None.

    `targets` asks for clues for exactly those words, and `exclude` lists clues not to give. `accuracy` is
    how well both teams guess on later turns. `history` has the game's earlier clues. `two_word_names` is the
    house rule. `style` is careful, normal or bold. `language_model=False` leaves a configured one unasked.
    `language` is an ISO 639-1 code, and is told from the words if left out.

    In the `edition` duet, `key` is your face and no `team` is needed. `turns` are those left, this one
    included, and `partner_picks` are the tiles that your partner has picked.
    """
    game = spymasters_game(
        words, key, team, board, accuracy, history, edition, turns, partner_picks, language
    )
    aimed = game.places(targets)
    manner = STYLES[chosen("style", style, STYLES)]
    interpreter = LOADER.interpreter(game.language or ENGLISH, progress)
    table = game.remembered(interpreter)
    spymaster = Spymaster(interpreter, table, exclude, two_word_names, manner)
    endpoint = Endpoint.configured() if language_model else None
    if not game.language:
        return _in_another_language(spymaster, aimed, endpoint)

    local = spymaster.for_targets(aimed, _CLUES_SHOWN) if aimed else spymaster.best(_CLUES_SHOWN)
    advice = advise(endpoint, spymaster, aimed, game.language == ENGLISH) if endpoint else Advice()
    advised = [rated_clue(rated, table, "language_model") for rated in advice.clues]
    taken = [clue.word for clue in advised]
    clues = _best_first(advised + [rated_clue(rated, table) for rated in local if rated.word not in taken])
    if aimed:
        groups = advised or clues[:1]
    else:
        left = [at for at in table.mine if not any(at in rated.targets for rated in advice.clues)]
        rest = spymaster.groups(left, taken) if left else []
        groups = _best_first(advised + [rated_clue(rated, table) for rated in rest])
    warnings = reading_notices(table.words, interpreter.language)
    if advice.problems:
        instead = "Local clues fill in." if advised else "These are the local clues."
        warnings.append(Notice(code="language_model_failed", message=" ".join([*advice.problems, instead])))
    return Clues(clues=clues[:_CLUES_SHOWN], groups=groups, language=game.language, warnings=warnings)


def try_clue(
    clue: str,
    words: Sequence[str | None] | str,
    key: Board | str,
    team: str | None = None,
    *,
    number: int | str | None = None,
    board: Board | str | None = None,
    targets: Sequence[str] = (),
    accuracy: float | None = None,
    history: History = (),
    two_word_names: bool = False,
    edition: str = "classic",
    turns: int | None = None,
    partner_picks: Sequence[int] = (),
    language: str | None = None,
    progress: Progress | None = None,
) -> TriedClue:
    """Rate a clue, legal or not, for `targets`, or for `number` words, or at its best number.

    An "unlimited" clue is rated at its best number.
    """
    game = spymasters_game(
        words, key, team, board, accuracy, history, edition, turns, partner_picks, language
    )
    clue, number = check_clue(clue, game.cards), read_number(number)
    aimed, mine = game.places(targets), len(game.table.mine)
    if number is not None and not 1 <= number <= mine:
        raise KeyspotterError(f"Give a number from 1 to {mine}, the words you have left.")
    if aimed and number not in (None, len(aimed)):
        raise KeyspotterError(f"The number is {number}, but there are {len(aimed)} targets. Give just one.")
    interpreter = LOADER.interpreter(game.language or ENGLISH, progress)
    table = game.remembered(interpreter)
    ruling = rule_on(clue, table.words, interpreter.language, two_word_names)
    if game.language:
        rated = Spymaster(interpreter, table).rate(clue, aimed, number)
        tried = rated_clue(rated, table, "player")
        ranking = [drawn_word(rated, table, at) for at in range(len(table.words))]
        warnings = reading_notices(game.cards, interpreter.language, clue)
    else:
        tried, ranking = unchecked_clue(Proposal(clue, tuple(aimed), ""), table, "player"), []
        tried.number = tried.number or number or 1
        warnings = [cannot_play("it cannot tell what the clue would draw")]
    if clue in table.earlier:
        warnings.append(Notice(code="clue_repeated", message=f"{clue} has been given already in this game."))
    return TriedClue(
        clue=tried,
        legal=ruling.objection is None,
        objection=ruling.objection,
        caution=ruling.caution,
        ranking=sorted(ranking, key=lambda drawn: -drawn.chance),
        language=game.language,
        warnings=warnings,
    )


def _in_another_language(spymaster: Spymaster, aimed: Sequence[int], endpoint: Endpoint | None) -> Clues:
    """Our own clues would be nonsense, so there are only a language model's."""
    advice = advise_unchecked(endpoint, spymaster, aimed) if endpoint else Advice()
    clues = [unchecked_clue(proposal, spymaster.table) for proposal in advice.proposals]
    warnings = [cannot_play("it has no clues of its own")]
    if clues:
        warnings[0].message += " These clues are the language model's, and are unchecked."
    elif not endpoint:
        warnings[
            0
        ].message += " A language model on the laptop (KEYSPOTTER_LLM_URL) can give clues in others."
    if advice.problems:
        warnings.append(Notice(code="language_model_failed", message=" ".join(advice.problems)))
    widest_first = sorted(clues, key=lambda clue: -clue.number)
    return Clues(clues=widest_first[:_CLUES_SHOWN], groups=widest_first, language=None, warnings=warnings)


def _best_first(clues: list[Clue]) -> list[Clue]:
    return sorted(clues, key=lambda clue: -(clue.win_chance or 0))
