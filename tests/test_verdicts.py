"""What a board's tiles say together."""

import numpy as np
import pytest
from keyspotter.engine.edition import CLASSIC, DUET
from keyspotter.vision.reading import STATES
from keyspotter.vision.tiles import Classified
from keyspotter.vision.verdicts import chances_in, edition_on, is_mirrored, tokens_on


def tiles(*covers, token=(), mirrored=()):
    """The first tiles have these chances, tokens and log odds. The rest are plain words."""
    chances = np.zeros((25, len(STATES) + 1))
    for row, cover in zip(chances, [*covers, *[{"hidden": 1}] * 25], strict=False):
        row[[STATES.index(state) for state in cover]] = list(cover.values())
    padded = (np.pad(np.array(values, float), (0, 25 - len(values))) for values in (token, mirrored))
    return Classified(np.zeros((25, 4, 2)), chances, *padded)


@pytest.mark.parametrize(
    ("board", "edition"),
    [
        (tiles(), CLASSIC),
        (tiles({"assassin": 1}), CLASSIC),
        (tiles({"agent": 1}), DUET),
        (tiles(token=[0.99]), DUET),
        (tiles(token=[0.3] * 25), CLASSIC),
        (tiles({"agent": 0.7, "blue": 0.3}), CLASSIC),
        (tiles({"agent": 1}, {"red": 0.99, "unseen": 0.01}), CLASSIC),
        (tiles({"agent": 1}, {"agent": 1}, {"blue": 1}), DUET),
    ],
)
def test_the_edition_needs_clear_evidence(board, edition):
    assert edition_on(board) == edition


def test_the_other_editions_card_is_unseen_unless_it_may_be_misread():
    chances = chances_in(CLASSIC, tiles({"agent": 1}, {"agent": 0.3, "blue": 0.7}))
    assert [CLASSIC.states[best] for best in chances[:2].argmax(axis=1)] == ["unseen", "blue"]
    assert chances.sum(axis=1) == pytest.approx(1)


def test_tokens_lie_only_on_duets_words():
    board = tiles({"agent": 1}, token=[0.9, 0.9, 0.1])
    assert (tokens_on(DUET, board), tokens_on(CLASSIC, board)) == ((1,), ())


def test_a_mirror_image_takes_more_than_one_card():
    assert not is_mirrored(tiles(mirrored=[50]))
    assert is_mirrored(tiles(mirrored=[-50, *[2] * 24]))
