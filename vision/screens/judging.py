"""What the reader network makes of 25 cells, and how much of that may be believed."""

from dataclasses import dataclass

import numpy as np

from ...engine.edition import CLASSIC, DUET, Edition
from ...errors import NoBoardError
from ...seam.arrays import Flags, Floats, sigmoid, softmax
from ...seam.models import SCREEN_READER
from ...seam.networks import run
from ..cells import OUTER_LINES, SIDE
from ..crops import Cropper
from ..geometry import UNIT_QUAD, from_unit_quad, project
from ..reading import STATES
from .keys import FittedKey, could_be_covers, fit_key
from .thresholds import Finding, Judging
from .views import CELL_WINDOW, COLOURS, HIDDEN, NO_CARD, UNSEEN, summarise

_COVERS = np.s_[HIDDEN + 1 : UNSEEN]
_MIDDLE_PATCHES = np.s_[:, 4:12, 5:19, 0]
_BYSTANDER, _ASSASSIN = STATES.index("bystander"), STATES.index("assassin")
_TAP_INSTEAD = "Send a sharp screenshot of the board alone, or tap the tiles in by hand."
_UNKNOWN_STYLE = (
    f"This looks like an online game, but its colours could not be read with confidence. {_TAP_INSTEAD}"
)
_NOT_A_KEY = (
    "This looks like a spymaster's view of an online game, but its colours do not make a key "
    f"(9, 8, 7 and 1, or Duet's 9, 13 and 3). {_TAP_INSTEAD}"
)


@dataclass(frozen=True)
class Opinion:
    """The network's answer, unchecked."""

    cells: Floats
    """The quads that it was shown."""
    fills: Floats
    """Each card's commonest colour."""
    states: Floats
    """For each of `STATES`, then for no card."""
    key: Floats
    tokens: Floats
    whole_words: Floats
    boxes: Floats
    screen: float
    spymaster: float
    duet: float

    @property
    def is_card(self) -> Flags:
        return self.states[:, :UNSEEN].sum(axis=1) > Judging.LIKELY

    @property
    def is_bare(self) -> Flags:
        return self.states[:, NO_CARD] > Judging.LIKELY

    @property
    def has_edges(self) -> bool:
        """Whether all four outer lines are mostly cards."""
        cards = self.is_card.reshape(SIDE, SIDE)
        return all(cards[line].sum() >= Finding.FULL_LINE for line in OUTER_LINES)

    @property
    def lies_on_cards(self) -> bool:
        return self.is_bare.sum() <= Judging.MOST_BARE and self.is_card.sum() >= Judging.FEWEST_SEEN


def consider(photo: Cropper, cells: Floats) -> Opinion:
    summaries = summarise(photo.cut_all(cells, CELL_WINDOW))
    batches = run(SCREEN_READER, pixels=summaries[None])
    output = {name: batch[0].astype(float) for name, batch in batches.items()}
    tokens, whole_words = sigmoid(output["marks"]).T
    states, key = softmax(output["states"]), softmax(output["key"])
    fills = np.median(summaries[_MIDDLE_PATCHES].reshape(len(cells), -1, 3), axis=1)
    view = sigmoid(output["view"]).tolist()
    return Opinion(cells, fills, states, key, tokens, whole_words, output["boxes"], *view)


def edition_of(opinion: Opinion) -> Edition:
    """By the agents' colour. With none in view, a token or a green page may still tell."""
    colours = opinion.key if opinion.spymaster > Judging.LIKELY else opinion.states[:, _COVERS]
    red, blue, _, _, green = (colours[opinion.is_card] > Judging.LIKELY).sum(axis=0)
    is_duet = green > red + blue if red or blue or green else opinion.duet > Judging.DOUBTFUL_BELOW
    return DUET if is_duet else CLASSIC


def believed(opinion: Opinion) -> tuple[Floats, FittedKey | None]:
    """The tiles' chances and any key in view. Raises `NoBoardError` for a style that is not understood."""
    chances = opinion.states[:, :NO_CARD].copy()
    chances[:, UNSEEN] += opinion.states[:, NO_CARD]
    key = None
    if opinion.spymaster > Judging.MAYBE_SPYMASTER:
        key = _checked_key(opinion)
        chances = _with_covered_bystanders(_without_tints(chances), opinion, key)
    else:
        chances = _with_odd_cards_doubted(chances, opinion.fills)
        if opinion.spymaster > Judging.SURELY_GUESSERS:
            # A key shown by faint marks may be missed, but its assassin is still a black card.
            chances[:, UNSEEN] += chances[:, _ASSASSIN]
            chances[:, _ASSASSIN] = 0
    covers = "".join(f".{COLOURS}?"[state] for state in chances.argmax(axis=1))
    is_doubtful = (chances.max(axis=1) < Judging.DOUBTFUL_BELOW) & opinion.is_card
    if key:
        is_doubtful &= chances[:, HIDDEN] < Judging.LIKELY_TINT
    if is_doubtful.sum() > Judging.MOST_DOUBTS or not could_be_covers(covers, edition_of(opinion)):
        raise NoBoardError(_UNKNOWN_STYLE)
    return (_with_hidden_alike(chances, opinion, key) if key else chances), key


def _checked_key(opinion: Opinion) -> FittedKey:
    edition, shows = edition_of(opinion), opinion.is_card
    if edition == DUET:
        # A cover may be the partner's agent, so it says nothing about this face of the key.
        shows = shows & (opinion.states[:, HIDDEN] > Judging.LIKELY)
    key = fit_key(np.where(shows[:, None], opinion.key, 1), edition)
    is_doubtful = ~key.is_sure & shows
    if key.fit < Judging.LEAST_KEY_FIT or is_doubtful.sum() > Judging.MOST_DOUBTS:
        raise NoBoardError(_NOT_A_KEY if opinion.spymaster > Judging.LIKELY else _UNKNOWN_STYLE)
    return key


def _without_tints(chances: Floats) -> Floats:
    """Whatever may be a tint is hidden or unseen, so that not even a doubt gives its colour away."""
    covered = chances[:, _COVERS].sum(axis=1)
    kept = np.zeros((len(chances), len(STATES)))
    kept[:, HIDDEN] = chances[:, HIDDEN]
    kept[:, UNSEEN] = 1 - kept[:, HIDDEN]
    return np.where((covered >= Judging.SURELY_COVERED)[:, None], chances, kept)


def _with_hidden_alike(chances: Floats, opinion: Opinion, key: FittedKey) -> Floats:
    """The assassin's tint looks most like a cover, so a doubt on its tile would point the guessers to it."""
    is_assassin = key.has("A")
    likeliest = chances.argmax(axis=1)
    is_hidden = (likeliest == HIDDEN) | ((likeliest == UNSEEN) & is_assassin & opinion.is_card)
    return np.where(is_hidden[:, None], np.arange(len(STATES)) == HIDDEN, chances)


def _with_odd_cards_doubted(chances: Floats, fills: Floats) -> Floats:
    """The guessers' hidden cards all look alike, so one that stands out is some cover that we do not know."""
    is_hidden = chances.argmax(axis=1) == HIDDEN
    doubted = chances.copy()
    for tile in np.flatnonzero(is_hidden & _stands_out(fills, is_hidden)):
        # A team's colour that passed for hidden may be a tint, so only a bystander is offered.
        is_bystander = HIDDEN + 1 + chances[tile, _COVERS].argmax() == _BYSTANDER
        share = Judging.ODD_BYSTANDER if is_bystander else 1 - Judging.ODD_BYSTANDER
        doubted[tile] *= 1 - share
        doubted[tile, _BYSTANDER if is_bystander else UNSEEN] += share
    return doubted


def _with_covered_bystanders(kept: Floats, opinion: Opinion, key: FittedKey) -> Floats:
    """Beige is a tint on one site and a cover on another. Unlike the hidden bystanders, it is a cover."""
    is_bystander = key.has("N")
    is_plain = is_bystander & (kept[:, HIDDEN] >= Judging.DOUBTFUL_BELOW)
    may_be_covered = (opinion.states[:, _BYSTANDER] > Judging.MAYBE_COVERED) & (kept[:, _BYSTANDER] == 0)
    is_covered = is_bystander & may_be_covered & _stands_out(opinion.fills, is_plain)
    settled = kept.copy()
    settled[is_covered] = 0
    settled[is_covered, HIDDEN], settled[is_covered, _BYSTANDER] = (
        1 - Judging.ODD_BYSTANDER,
        Judging.ODD_BYSTANDER,
    )
    return settled


def _stands_out(fills: Floats, alike: Flags) -> Flags:
    """Which cards differ in colour from those that should be `alike`."""
    if not alike.any():
        return alike
    lightness = fills.mean(axis=1, keepdims=True)
    looks = np.column_stack([lightness, fills - lightness])
    apart = np.abs(looks - np.median(looks[alike], axis=0))
    allowed = np.maximum(Judging.ALIKE_WITHIN, Judging.ALIKE_SPREADS * np.median(apart[alike], axis=0))
    return (apart / allowed).max(axis=1) > 1


def word_quads(opinion: Opinion, card_width: float) -> Floats:
    """A band across each card at the height of its word, in the photo's pixels."""
    # A site prints every word at one level, so the median is surer than any one tile.
    clearest = opinion.whole_words >= opinion.whole_words.max() / 2
    _, level, _, log_height = np.median(opinion.boxes[clearest], axis=0)
    reach = (Judging.WORD_WIDTH * card_width, Judging.WORD_HEIGHTS * np.exp(log_height))
    band = np.array([0, level]) + UNIT_QUAD * reach
    return project(from_unit_quad(opinion.cells), np.broadcast_to(band, opinion.cells.shape))
