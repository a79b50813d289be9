"""Every threshold of the screen reader, with its reason.

They were set with the real screenshots in view.
"""


class Finding:
    SIZES = (280, 180, 560)
    """The root of the area in pixels: for a whole page, for a board alone, and for one in a corner."""
    LEAST_SCORE = 0.3
    """A stray button that passes does no harm, since it is not on the lattice."""
    ENOUGH_MERIT = 12
    """Twenty firm cards. With a weaker lattice, the other sizes are tried too."""
    EVEN_SCORE = 0.68
    """The finder also marks the cards of some tables, but with a median score below this."""
    CELL_OF_CARD = 1.3
    """Cards that are taken as this much larger find their neighbours, whether they touch or lie far apart."""
    LOOSEST_FILL = 0.8
    """A card's least share of what is cut out round it."""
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
    LINE_STRENGTH = 0.42
    """Of the strongest line's squared scores. A panel of text beside the board lines up too, but faintly."""
    CUT_SHARE = 0.5
    """The middle of a cell. With part of that out of the picture, the finder may miss the card."""
    STRIP_DEPTHS, STRIP_THICKNESS = (0.22, 0.12, 0.06), 0.04
    """In cells, into a line that may be missing. The first clears any gap, and the rest need less room."""
    STRIP_IN_VIEW = 0.9
    """Of the strips' corners. A board may touch the picture at its sides."""
    SIDE_SHARE = 0.45
    """Of the steps at the sides of the last line's cards. With less there is only the page's own pattern."""
    FULL_LINE = 3
    """Most of a row. An edge with fewer cards may be the buttons beside the board."""
    MOST_BARE = 2
    """Glare can wash a card or two out. More means that the grid hangs off the board."""
    FEWEST_SEEN = 18
    """Cards: all but a line that is cut off, and a couple under a menu."""
    FRAME_SLACK = 0.02
    """Of the picture. A card that is cut by more may have lost letters, so its word is not read."""
    WORD_ROOM = 0.97
    """Of the card: room for the longest word, without the card's edge."""
    WORD_HEIGHTS = 2.0
    """The height of a word's band, in heights of the word. It holds two lines, placed a little wrongly."""
    SHARP_CELL = 120
    """Pixels across. In a narrower cell thin type loses its colour, so a shrunk picture is enlarged again."""


class Deciding:
    FEWEST_PRINTED, PLAINLY_PRINTED = 8, -2.5
    """So many cards, whose glance is below these log odds, lie on a table."""
    FEWEST_WORDS = 3
    """So many plain word cards are enough. Printed ones stay below -4, and a screen's above 2."""
    GLANCE_WEIGHT, SUREST_GLANCE = 0.35, 9
    """The glance has seen few key cards and half cards, so it counts for less than the reader."""
    CARDS_WEIGHT = 0.6
    """Of the glance at a whole board's worth of the table detector's cards. A key card gives it few."""
    GRAINY, FLAT, FLATNESS_WEIGHT = 0.1, 0.7, 7
    """Shares of a card that have one colour: the most on real tables, and the usual in a screenshot."""
    BURNT_OUT = 250
    """Levels. A photo of a white card is as flat as a screenshot above this."""
    SCORE_WEIGHT = 15
    """Of how far the finder's median score lies above `Finding.EVEN_SCORE`."""
    KEY_CARD = 5
    """What a clear key card in the lattice's place counts against it. It looks like a spymaster's view."""
    LEAST_EVIDENCE = 2.0
    """Log odds. Above even, since a table that passed for a screen would lose its deck."""


class Aligning:
    INNERMOST = 0.24
    """In cells from a card's middle. The steps further in are letters, which differ from card to card."""
    ON_THE_BORDER = 0.3
    """Under a half, since the gap between two cards may be too thin to show two edges."""
    USUAL_SHIFT = 0.1
    """In cells. A trial this far from the finder's place must match nearly three times as well."""
    SHARPNESS = 20
    """The power that turns how well each trial matches into its weight."""
    NEARLY_UPRIGHT, UPRIGHT_MATCH = 0.03, 0.9
    """A board within this share of its size of upright is so, if its edges then match this nearly as well."""


class Measuring:
    LEAST_CARD, USUAL_CARD = 0.45, 0.94
    """A card's side as a share of its cell's: for buttons spaced far apart, and where no edge shows."""
    EDGE_SHARE, FAINTEST_EDGE = 0.15, 1.5
    """A card's edge has this share of the strongest step, which may be an inner frame, and these levels."""
    WORD_ROW = 0.12
    """Of the row with the most crowded strokes. A row with fewer is above or below the word."""
    FAINTEST_LINE = 0.25
    """Of the usual word's strokes. A short word on a line of its own has more."""
    SAME_FILL = 10
    """Levels. Cards this near in colour are compared for what lies on them."""
    EVERY_LINE = 4
    """The weight of the line in which a strip varies least, against that of the usual line."""
    SAME_INK = 45
    """Levels, for the parts whose colour shifts with a word's letters or a pixel's misplacing."""


class Weighing:
    LIKELY = 0.5
    """More likely than not."""
    DOUBTFUL_BELOW = 0.9
    """As on a table, the player is asked to check a tile that is less sure than this."""
    MOST_DOUBTS = 10
    """With more doubtful tiles than this, tapping the board in is quicker."""
    JUDGE, READER, SUREST_READER = 1, 0.2, 6
    """The weights of the two networks' logits. The reader can be sure and wrong about a site's colours."""
    LIKES = (5, 2.5)
    """The most that cards of its look add to a card's log odds of a cover: for guessers, and a spymaster."""
    ONE_FILL = 70
    """Levels. A wallpaper that shows through the cards changes a tint by less."""
    FEWEST_TINTED = 4
    """Tiles of one colour. The assassins are too few to show which of them is plain."""
    TINT, SURE_COVER = -5.5, 4.5
    """Log odds of a cover: the most that a colour's tint has on average, and the least of a plain cover."""
    SETTLED = 2
    """Log odds. A doubt that its colour's tint has lowered by this much is no longer one judge's to raise."""
    DISSENT, DISPUTED = 0.6, 0.15
    """One judge's chance of a cover, and the least that the tile's chance then is: enough to be checked."""
    SHORT_KEY, FEWEST_AGENTS = 0.2, 3
    """The odds that covers which make a short key are one, and its second team's least size."""
    FAINT_WORD, COLOURLESS_INK = 0.4, 20
    """A greyed-out word's share of a bold one's contrast, and the most levels between its ink's channels."""
    GREY = 30
    """Levels: the most between a grey's channels, and the least by which it is darker than other cards."""
    HOUSE_RULE = 0.01
    """The chance of any one set of counts that is not the box's. The box's settle a smaller doubt."""
    COUNTS = 0.3
    """The power of a key's fit in its reading's weight. Below 1, since the judge has counted too."""
    UNPLAYABLE = 0.001
    """The weight of covers that no game reaches, such as both teams' last agents."""
    STRAY_COLOUR = 0.02
    """The least weight of a tile in the other edition's colour, such as a green bystander."""
    MAYBE_TINT = 0.05
    """A tile with more chance than this of being a spymaster's tint shows no colour."""
    TOKEN_DOUBT = 0.9
    """Of the chance that a token is misread. Below 1, so that the tile still counts as hidden."""
