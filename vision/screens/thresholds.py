"""Every threshold of the screen reader, with its reason.

They were set with the real screenshots in view.
"""


class Finding:
    SIZES = (352, 224, 704)
    """Pixels on the long side: for a whole page, for a board alone, and for one in a corner of a call."""
    LEAST_SCORE = 0.3
    """A stray button that passes does no harm, since it is not on the lattice."""
    FIRM_SCORE = 0.7
    """The cells' median. The finder also marks the cards of some tables, but below this."""
    SEEDS = 5
    """The surest cells. If none of them grows a lattice, there is none."""
    FEWEST_CELLS = 8
    """A row or two of buttons makes a lattice with fewer."""
    CELL_SIZE = 36
    """Pixels a side in the closer look, which is the middle of the range that the finder was trained on."""
    MARGIN = 1.7
    """In cells beyond the outer centres: a whole row that the first look missed."""
    OFF_CELL = 0.15
    """In cells. A screen's cards are exactly in line, so one further off is something else."""
    LINE_STRENGTH = 0.5
    """Of the strongest line's total score. A panel of text beside the board lines up too, but faintly."""
    CUT_SHARE = 0.5
    """The middle of a cell. With part of that out of the picture, the finder may miss the card."""
    FULL_LINE = 3
    """Most of a row. An edge with fewer cards may be the buttons beside the board."""


class Judging:
    LIKELY = 0.5
    """More likely than not: a screen, a card or a whole word."""
    DOUBTFUL_BELOW = 0.9
    """As on a table, the player is asked to check a tile that is less sure than this."""
    MOST_DOUBTS = 5
    """With more doubtful tiles than this, the style is not understood."""
    SURELY_SCREEN = 0.95
    """What the reader must give a lattice that the finder was not firm about."""
    LIKELY_TINT = 0.75
    """A spymaster's card that is this likely hidden is flagged, but does not count towards a refusal."""
    MOST_BARE = 2
    """Glare can wash a card or two out. More means that the grid hangs off the board."""
    FEWEST_SEEN = 18
    """Cards: all but a line that is cut off, and a couple under a menu."""
    MAYBE_SPYMASTER = 0.25
    """Low, since a key that is taken for covers is shown to the guessers."""
    SURELY_GUESSERS = 0.02
    """Only then is a black card called the assassin. The game would be over, so doubt costs little."""
    TOKEN = 0.3
    """Once the game is known to be Duet, a token is likelier than the reader thinks."""
    SURELY_COVERED = 0.98
    """On a spymaster's view a less sure cover may be a tint, so its colour is withheld."""
    LEAST_KEY_FIT = 0.005
    """The chance that the colours as read have a key's counts. It lets the counts settle a doubt or two."""
    OVERRULED, KEPT_IF_OVERRULED = 0.1, 0.2
    """A colour that the counts need, but that had less chance than the first, is flagged by the second."""
    ALIKE_WITHIN = (35, 12, 12, 12)
    """Levels of lightness, then of each channel's tint. A card under the pointer differs by less."""
    ALIKE_SPREADS = 6
    """Times the hidden cards' usual difference, which allows for a photo's uneven light."""
    MAYBE_COVERED = 0.15
    """A bystander that stands out with less chance of being covered is only selected or in glare."""
    ODD_BYSTANDER = 0.6
    """Moved from a hidden card that stands out to a bystander, which is then likelier but doubtful."""
    WORD_WIDTH = 0.97
    """Of the card's width: room for the longest word, without the card's edge."""
    WORD_HEIGHTS = 2.0
    """The height of a word's band, in heights of the word. It allows for the reader's error in placing it."""
