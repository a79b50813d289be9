"""More kinds of game and theme, for the judge to learn from. The benchmark draws without them."""

from dataclasses import replace

from ..paint import Random, pick
from .games import Game, deal, play
from .palettes import BLACK, WHITE, distance, grey, mix
from .themes import Look, Theme, random_theme

_SHORT_KEYS = 0.04
"""Of the classic games in a spymaster's view."""


def varied_game(rng: Random) -> Game:
    """Now and then a short key, which looks much like a game in progress."""
    game = deal(rng)
    if game.duet or not game.spymaster or rng.random() > _SHORT_KEYS:
        return game
    first, (one, other) = int(rng.integers(4, 8)), pick(rng, ("RB", "BR"))
    key = "".join(rng.permutation(list((one * first + other * (first - 1) + "A").ljust(25, "N"))))
    return play(rng, key, pick(rng, (0, int(rng.integers(1, 2 * first)))), duet=False, spymaster=True)


def varied_theme(rng: Random, game: Game) -> Theme:
    theme = random_theme(rng, game)
    if theme.printed:
        return theme
    shares = {_marks_for_borders: 0.3, _other_assassin: 0.35, _white_on_teams: 0.12, _without_edges: 0.05}
    for change, share in shares.items():
        if rng.random() < share:
            theme = change(rng, theme)
    return theme


def _marks_for_borders(_: Random, theme: Theme) -> Theme:
    """A key that is shown by borders alone is shown by dots, bars or corners instead, which are harder."""
    hidden = theme.hidden
    if theme.keyed["R"].fill != hidden.fill or theme.keyed["R"].border == hidden.border:
        return theme
    keyed = {
        letter: look if look.border == hidden.border else replace(hidden, fill=look.fill, mark=look.border)
        for letter, look in theme.keyed.items()
    }
    return replace(theme, keyed=keyed)


def _other_assassin(rng: Random, theme: Theme) -> Theme:
    """Its tint is a middling grey, or it is marked as the teams are."""
    team, hidden, black = theme.keyed["R"], theme.hidden, theme.palette.colours["A"]
    is_marked = team.fill == hidden.fill and (team.mark or team.border != hidden.border)
    if is_marked and distance(black, hidden.fill) > 30:
        look = replace(team, ink=hidden.ink, mark=team.mark and black)
        look = look if team.mark else replace(look, border=black)
    else:
        look = replace(theme.keyed["A"], fill=grey(rng, 95, 155), ink=pick(rng, (BLACK, hidden.ink)))
        others = (hidden, theme.keyed["N"], theme.covered["N"])
        if min(distance(look.fill, other.fill) for other in others) < 20:
            return theme
    # Where a cover is the tint with something added or taken away, the two must keep one colour.
    is_solid = team.fill == theme.palette.colours["R"]
    if is_solid and theme.covered["R"].fill == team.fill:
        theme = replace(theme, covered={**theme.covered, "A": replace(theme.covered["A"], fill=look.fill)})
    elif is_solid:
        faded = replace(theme.covered["A"], fill=mix(theme.covered["A"].fill, look.fill, 0.45))
        if distance(faded.fill, look.fill) < 20:
            return theme
        theme = replace(theme, covered={**theme.covered, "A": faded})
    return replace(theme, keyed={**theme.keyed, "A": look})


def _white_on_teams(_: Random, theme: Theme) -> Theme:
    """White words on the teams' full colours, however pale those are."""

    def whitened(letter: str, look: Look) -> Look:
        is_full = letter in "RBG" and look.fill == theme.palette.colours[letter] and not look.label
        is_plain = look.ink in (BLACK, theme.hidden.ink)
        return replace(look, ink=WHITE) if is_full and is_plain else look

    keyed, covered = (
        {letter: whitened(letter, look) for letter, look in looks.items()}
        for looks in (theme.keyed, theme.covered)
    )
    return replace(theme, keyed=keyed, covered=covered)


def _without_edges(_: Random, theme: Theme) -> Theme:
    """A page of the cards' own colour."""
    return replace(theme, palette=replace(theme.palette, page=theme.hidden.fill))
