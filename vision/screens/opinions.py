"""What the networks that read 25 cells make of them, unchecked."""

from dataclasses import dataclass

import numpy as np

from ...seam.arrays import Flags, Floats, Indices, Pixels, sigmoid, softmax
from ...seam.models import SCREEN_JUDGE, SCREEN_READER
from ...seam.networks import run
from ..cells import OUTER_LINES, SIDE
from ..crops import Cropper
from .looks import alike, measure, narrowed, part
from .thresholds import Finding, Weighing
from .views import CELL_WINDOW, COLOURS, HIDDEN, NO_CARD, SIGNS, UNSEEN, summarise


@dataclass(frozen=True)
class Opinion:
    """The reader's, from the cells' pixels. It knows shapes and artwork well, and colours less well."""

    states: Floats
    """Chances of each of `STATES`, then of no card."""
    colours: Floats
    """These and the rest are logits."""
    tokens: Floats
    whole_words: Floats
    boxes: Floats
    screen: float
    spymaster: float
    duet: float

    @property
    def is_card(self) -> Flags:
        return self.states[:, :UNSEEN].sum(axis=1) > Weighing.LIKELY

    @property
    def is_word_cut(self) -> Flags:
        """The reader sees no whole word on what it takes for a cover, and that says nothing."""
        return self.states[:, HIDDEN] - sigmoid(self.whole_words) > Weighing.LIKELY

    @property
    def has_edges(self) -> bool:
        """Whether all four outer lines are mostly cards."""
        cards = self.is_card.reshape(SIDE, SIDE)
        return all(cards[line].sum() >= Finding.FULL_LINE for line in OUTER_LINES)

    @property
    def lies_on_cards(self) -> bool:
        bare = (self.states[:, NO_CARD] > Weighing.LIKELY).sum()
        return bool(bare <= Finding.MOST_BARE and self.is_card.sum() >= Finding.FEWEST_SEEN)


@dataclass(frozen=True)
class Evidence:
    """Chances from the networks, before the rules of the game have their say."""

    covered: Floats
    """(25, 2): if this is the guessers' view, and if it is a spymaster's."""
    colours: Floats
    """(25, 5): of the cover or the tint, in the order of `COLOURS`."""
    tokens: Floats
    unseen: Floats
    spymaster: float
    duet: float
    assassin_tints: tuple[int, ...] = ()
    """The tiles whose look could be the assassin's in a key, whatever the networks make of them."""


def consider(photo: Cropper, cells: Floats) -> Opinion:
    output = _first(run(SCREEN_READER, pixels=summarise(photo.cut_all(cells, CELL_WINDOW))[None]))
    tokens, whole_words = output["marks"].T
    view = output["view"].tolist()
    return Opinion(softmax(output["states"]), output["key"], tokens, whole_words, output["boxes"], *view)


def gather(crops: Pixels, cell_crops: Pixels, reader: Opinion) -> Evidence:
    """Pool the logits of the judges of looks with the reader's. Where they differ, a doubt remains."""
    looks = measure(crops, cell_crops)
    panel = _first(run(SCREEN_JUDGE, looks=looks[None], pixels=narrowed(crops)[None]))
    has = dict(zip(SIGNS, panel.pop("signs").T > 0, strict=True))
    judge = {name: logits.mean(axis=0) for name, logits in panel.items()}
    states = reader.states + 1e-9
    covered = np.log(states[:, HIDDEN + 1 : UNSEEN].sum(axis=1) / states[:, HIDDEN])
    unseen = np.log(states[:, UNSEEN:].sum(axis=1) / states[:, :UNSEEN].sum(axis=1))
    colours = reader.colours - reader.colours.max(axis=1, keepdims=True)
    view = sigmoid(_pooled(judge["view"], np.array([reader.spymaster, reader.duet])))
    covered, colours = _pooled(judge["covered"], covered[:, None]), _pooled(judge["colours"], colours)
    return Evidence(
        _chances_of_covers(covered, panel["covered"], colours.argmax(axis=1), looks, has["ink"]),
        softmax(colours),
        sigmoid(_pooled(judge["marks"][:, 0], reader.tokens)),
        sigmoid(_pooled(judge["marks"][:, 1], unseen)),
        *view.tolist(),
        assassin_tints=_could_be_assassin_tints(part(looks, "fill"), has),
    )


def _chances_of_covers(
    pooled: Floats, by_judge: Floats, colours: Indices, looks: Floats, has_word: Flags
) -> Floats:
    """For both views. A tile that one judge takes for a cover is doubtful, though the others outvote it."""
    logits, is_disputed = pooled.copy(), sigmoid(by_judge).max(axis=0) > Weighing.DISSENT
    # Where a spymaster's view has a plain cover, a doubt over the rest may well be more of them.
    if pooled[:, 1].max() < Weighing.SURE_COVER:
        logits[:, 1] = _against_their_tint(pooled[:, 1], colours, part(looks, "fill"))
    is_disputed &= pooled - logits < Weighing.SETTLED
    chances = np.maximum(sigmoid(_with_their_likes(logits, alike(looks))), is_disputed * Weighing.DISPUTED)
    is_agent = np.isin(colours, [COLOURS.index(letter) for letter in "RBG"]) & has_word
    if _may_be_reversed(chances[is_agent, 1] > Weighing.LIKELY, looks[is_agent]):
        chances[:, 1] = Weighing.LIKELY
    return chances


def _may_be_reversed(is_cover: Flags, looks: Floats) -> bool:
    """If the words in play seem greyed out and the covered ones bold, the faded cards may be the covers."""
    if is_cover.all() or not is_cover.any():
        return False
    ink = part(looks, "ink")
    contrast = np.abs(ink - part(looks, "paper")).mean(axis=1)
    is_faint = np.median(contrast[~is_cover]) < Weighing.FAINT_WORD * np.median(contrast[is_cover])
    return bool(is_faint and np.median(np.ptp(ink[~is_cover], axis=1)) < Weighing.COLOURLESS_INK)


def _could_be_assassin_tints(fills: Floats, has: dict[str, Flags]) -> tuple[int, ...]:
    """The grey cards that are darker than most, on a board whose cards all have just their words."""
    if (~has["ink"] | has["struck"] | has["emblem"] | has["art"]).any():
        return ()
    light = fills.mean(axis=1)
    is_grey = np.ptp(fills, axis=1) < Weighing.GREY
    return tuple(np.flatnonzero(is_grey & (light < np.median(light) - Weighing.GREY)).tolist())


def _against_their_tint(logits: Floats, colours: Indices, fills: Floats) -> Floats:
    """Players can see a cover, so a doubt that hangs over all of a colour's unsure cards is only its tint."""
    settled = logits.copy()
    for colour in np.flatnonzero(np.bincount(colours) >= Weighing.FEWEST_TINTED):
        unsure = (colours == colour) & (logits < Weighing.SURE_COVER)
        # With two fills among them, it is a true doubt which of those is the cover.
        if unsure.any() and np.ptp(fills[unsure], axis=0).max() < Weighing.ONE_FILL:
            settled[unsure] -= max(logits[unsure].mean() - Weighing.TINT, 0)
    return settled


def _with_their_likes(logits: Floats, is_alike: Flags) -> Floats:
    """Cards that look the same mean the same. That settles a doubt, but a struck word outweighs it."""
    theirs = is_alike @ logits / np.maximum(is_alike.sum(axis=1, keepdims=True), 1)
    return logits + np.clip(theirs, np.negative(Weighing.LIKES), Weighing.LIKES)


def _pooled(judge: Floats, reader: Floats) -> Floats:
    bounded = np.clip(reader, -Weighing.SUREST_READER, Weighing.SUREST_READER)
    return Weighing.JUDGE * judge + Weighing.READER * bounded


def _first(batches: dict[str, Floats]) -> dict[str, Floats]:
    return {name: batch[0].astype(float) for name, batch in batches.items()}
