"""Every threshold of the watcher, with its reason. Times are in seconds. They were set on composed games."""


class Looks:
    DIFFERS = 0.09
    """In whites. Noise and a codec's blocks stay under half of this."""
    FEWEST_CELLS = 6
    """Of a look's 96. A Duet token changes about 16."""
    SHAKE = 0.2
    """In cells. A propped phone trembles by a pixel or two, which shows only at edges."""
    MOST_SHADE = 1.6
    """A card that is all lighter or darker by up to this factor has only had a shadow pass."""
    DIMMEST_WHITE = 40
    """In levels. In a darker frame, noise would count as change."""
    SAME_PRINT = 0.8
    """Likeness. A word card has more to itself in nearly any light, and a cover at most 0.7 to that card."""


class Pace:
    QUIET = 0.5
    """Between frames, while nothing moves. It leaves time to show a cover within two seconds."""
    BUSY = 0.25
    """Between frames, while something does, or a hand is over the cards."""
    UNSTILL_READ = 1.0
    """Cards that never come to rest are read this often, since the camera may be in somebody's hand."""
    RECHECK = 20.0
    """Cards that look unchanged are read this often, in case a change was too faint to notice."""
    LONG_GAP = 10.0
    """After so long without a frame, the phone was locked and may have been moved."""
    SEARCHES = (0.25, 0.5, 0.5, 1.0, 1.0, 2.0)
    """After each search that finds no board. A search costs as much as fifty quiet frames."""
    UNSTILL_SEARCH = 2.0
    """A lost board is sought once the picture is at rest, or else this often."""
    SEARCH_UNCHANGED = 10.0
    """The same picture would fail in the same way, but for its noise."""
    WORDS = (1.0, 2.0, 4.0, 8.0, 15.0, 30.0)
    """After each reading of the words that leaves some unsettled."""
    WORDS_BEFORE_PLAY = 15.0
    """Until the first cover, players may swap a card that they dislike."""


class Holding:
    FEWEST_CARDS = 12
    """With fewer in sight, nothing says that the grid is still where it was."""
    BARE_LINE = 4
    """So many bare places in an outer line mean that the grid has slipped by a whole card."""
    DRIFT = 0.05
    """In half sides. Less is the tile reader's own scatter."""
    FURTHEST_DRIFT = 0.6
    """Further than this, a card may be taken for its neighbour."""
    FEWEST_ANCHORS = 8
    """Cards that say together how the camera has moved."""
    SURPRISES = 2
    """With most cards changed, so many in a new state mean another view or another deal."""
    NUDGE = 0.2
    """In half sides. A card that has been pushed this far is looked for in its new place."""
    ASTRAY = 0.12
    """In half sides. A grid or a doubtful card that lies this far off its place is read again there."""
    FURTHEST_GUESS = 1.5
    """In half sides. A hidden card that seems to have moved further has been laid out anew."""
    FEWEST_PRINTS = 3
    """So many more word cards must face as they did than the other way, to tell how the board has turned."""
    MOST_UNSEEN = 3
    """When a board is first found. With more, a hand is still dealing or the camera is not yet aimed."""


class Settling:
    LIKELY = 0.6
    """Less than this says nothing about a tile."""
    COVER, PLAIN_COVER = 0.95, 0.98
    """The chance that a thing is a cover at all. A real one is nearly always above the second, and a lid or a
    coaster seldom above the first. In between, it must be read so for `WARY` seconds."""
    BLANK, FAINT = 0.03, 0.1
    """Detail. No portrait has less than the first, and few things that pass for one have the second."""
    FAINT_ASSASSIN = 0.15
    """Its portrait has more detail than any other, and a phone's reflection can have nearly this much."""
    FAINT_COVER, PLAIN_FAINT_COVER = 0.998, 0.9995
    """So a faint thing needs these chances instead."""
    SCREEN_COVER = 0.9
    """Nobody puts a lid on a screen."""
    TABLE = 0.7
    """How long a cover must lie still with nothing beside it. A card in a hand trembles."""
    SCREEN = 0.2
    """A screen has no hands, so two frames are enough."""
    WARY = 4.0
    """How long, if the reading is doubtful or a hand may be holding the card."""
    FURNITURE = 8.0
    """What has lain on a neighbour for so long is a glass or an elbow, and holds nothing."""
    RAISED = 1.4
    """In areas of the card beneath. A larger cover is nearer to the camera than the table is."""
    TOKEN = (0.1, 0.4)
    """In Duet, below the first there is no token, and above the second there is one."""
    SECOND_TOKEN = 14
    """More cells of its card that are hidden. A second token hides over 20, and a nudge of the camera 8."""


class Screens:
    SAME_FILL = 24
    """In levels. A site may shade its buttons in one view and not in the next."""
    PLAINLY_NEARER = 0.5
    """A fill is a face's only if any other face's is at least twice as far."""
    MOST_NEW = 2
    """A spymaster's view changes more: a card of each team, and the assassin."""
    KEY_SHARE, KEY_SHARE_WITH_ASSASSIN = 0.8, 0.35
    """Of the hidden cards. A key may leave its bystanders as they were."""


class Words:
    FADING = 0.8
    """What earlier readings keep of their weight at each new one, so that a swapped card gets its word."""
    SETTLED = 1.5
    """The lead that two readings in agreement give."""
    MOST_WEIGHT = 2.0
    """However long a card has lain, two readings of another word replace its own."""
    TOKEN = 0.5
    """With this chance of a token on it, a card's word may be partly hidden."""
    WITNESSES = 8
    """So many words tell the language, and whether the cards are still the same."""
    RIVALS = 3
    """No more readings of one card are remembered."""
