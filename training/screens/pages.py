"""Lay a board out on a page, among panels, logs, buttons and a browser's bars."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageOps

from ..paint import Array, Colour, Random, log_uniform, noise, pick, to_bytes, vary
from .cards import Box, CardPainter
from .games import Game, deal
from .palettes import BLACK, WHITE, bright, grey, ink_on, mix
from .supplies import CASES, Supplies
from .themes import Look, Theme, random_theme

_OTHER_SHAPES = ((5, 4), (4, 5), (4, 4), (6, 5), (5, 6), (6, 6), (6, 4))


@dataclass(frozen=True)
class Page:
    pixels: Array
    game: Game
    is_game: bool
    """False for a grid of something else, such as a calendar or a drawn key card."""
    printed: bool
    origin: Array
    """The centre of the first card."""
    pitch: Array
    card: Array
    words: Array
    """A box round each tile's word, or NaN."""
    obscured: Array
    """The share of each card that lies under a dialog."""
    looks: tuple[Look, ...] = ()
    """How each tile of a game is drawn."""

    @property
    def centres(self) -> Array:
        rows, columns = np.divmod(np.arange(len(self.game.key)), self.game.columns)
        return self.origin + np.column_stack([columns, rows]) * self.pitch


def draw_page(
    rng: Random, supplies: Supplies, game: Game | None = None, bare: bool = False, theme: Theme | None = None
) -> Page:
    """A page in a random style. Without a `game`, a few are of another shape or are no game at all."""
    is_game = game is not None or rng.random() > 0.05
    game = game or deal(rng, pick(rng, _OTHER_SHAPES) if rng.random() < 0.05 else (5, 5))
    theme = theme or random_theme(rng, game)
    side = rng.uniform(62, 100)
    card = np.round(side * np.array([theme.aspect, 1 / theme.aspect]) ** 0.5).astype(int)
    gap = (
        side
        * log_uniform(rng, 0.015, 0.12 if theme.printed else 0.28)
        * np.array([1, log_uniform(rng, 0.75, 1.35)])
    )
    if not theme.printed and rng.random() < 0.1:
        gap = card * rng.uniform(0.05, (0.6, 1))
    pitch = card + np.maximum(np.round(gap), 1).astype(int)
    board = pitch * (game.columns, game.rows)
    before, after = (pitch // 10, pitch // 10) if bare else _margins(rng, board)
    size = before + board + after
    is_glassy = not theme.printed and rng.random() < 0.06
    picture = (_wallpaper if is_glassy else _backdrop)(rng, theme, (int(size[0]), int(size[1])))
    if rng.random() < 0.2:
        mat = mix(theme.palette.page, pick(rng, (WHITE, BLACK)), rng.uniform(0.1, 0.8))
        ImageDraw.Draw(picture).rounded_rectangle([*(before - 5), *(before + board + 5)], 6, mat)
    _surround(rng, supplies, picture, theme, (*before, *(before + board)))
    page = Page(
        np.zeros(0), game, is_game, theme.printed, before + pitch / 2, pitch, card, np.zeros(0), np.zeros(0)
    )
    painter = CardPainter(rng, supplies, theme, (int(card[0]), int(card[1])))
    if is_glassy:
        painter.outline = ImageEnhance.Brightness(painter.outline).enhance(rng.uniform(0.6, 0.92))
    if is_game:
        page = replace(page, looks=_looks(theme, game))
    words = (_lay_cards if is_game else _lay_decoys)(picture, painter, page)
    obscured = _open_dialog(rng, supplies, picture, page) if rng.random() < 0.05 else np.zeros(len(words))
    if rng.random() < 0.3:
        pointer = rng.uniform(0, size) + np.array([(0, 0), (0, 17), (5, 13), (12, 12)]) * rng.uniform(
            0.8, 1.6
        )
        ImageDraw.Draw(picture).polygon(pointer.ravel().tolist(), WHITE, BLACK)
    return replace(page, pixels=np.asarray(picture), words=words, obscured=obscured)


def _looks(theme: Theme, game: Game) -> tuple[Look, ...]:
    beneath = (theme.keyed[role] if game.spymaster else theme.hidden for role in game.key)
    return tuple(theme.covered.get(cover, look) for cover, look in zip(game.covers, beneath, strict=True))


def _margins(rng: Random, board: Array) -> tuple[Array, Array]:
    """The page's room left of and above the board, then right of and below it."""
    reach = pick(rng, ((0.03, 0.03), (0.15, 0.25), (0.6, 0.35), (0.6, 0.35), (0.04, 0.9)))
    before, after = (rng.uniform(0, 1, (2, 2)) * reach * board).astype(int)
    return before, after


def _backdrop(rng: Random, theme: Theme, size: tuple[int, int]) -> Image.Image:
    colour = theme.palette.page
    if rng.random() > (0.85 if theme.printed else 0.25):
        return Image.new("RGB", size, colour)
    cells = pick(rng, (3, 3, 5, 24))
    shade = 1 + rng.uniform(0.03, 0.25) * noise(rng, (48, 48), (cells, cells))
    picture = Image.fromarray(to_bytes(shade[..., None] * colour)).resize(size, Image.Resampling.BILINEAR)
    if rng.random() < 0.5:
        step = int(rng.integers(10, 30))
        dot = np.hypot(*(np.mgrid[:step, :step] - step / 2)) < step * rng.uniform(0.2, 0.4)
        dots = np.tile(dot * np.uint8(rng.integers(8, 35)), (size[1] // step + 1, size[0] // step + 1))
        picture.paste(pick(rng, (WHITE, BLACK)), (0, 0), Image.fromarray(dots[: size[1], : size[0]]))
    return picture


def _wallpaper(rng: Random, theme: Theme, size: tuple[int, int]) -> Image.Image:
    """A picture behind the board, which shows through its cards."""
    cells = pick(rng, (3, 6, 14))
    shades = rng.normal(0, 30, (cells, cells, 1)) + rng.normal(0, 12, (cells, cells, 3))
    colour = mix(theme.palette.page, bright(rng), rng.uniform(0, 0.5))
    return Image.fromarray(to_bytes(shades + colour)).resize(size, Image.Resampling.BILINEAR)


def _lay_cards(picture: Image.Image, painter: CardPainter, page: Page) -> Array:
    rng, theme, game = painter.rng, painter.theme, page.game
    badge = (
        painter.badge()
        if rng.random() < (0.3 if theme.printed else 0.05) * (1 if game.duet or not game.spymaster else 0.2)
        else None
    )
    shadow = int(rng.integers(1, 4)) if rng.random() < 0.4 else 0
    shadow_colour = mix(theme.palette.page, BLACK, rng.uniform(0.1, 0.6))
    peeking, voting, choosing = rng.random(3) < (0.15, 0.15, 0.15)
    highlight = pick(rng, ((250, 220, 30), (90, 220, 70), WHITE))
    words = np.full((len(game.key), 4), np.nan)
    corners = np.round(page.centres - page.card / 2).astype(int).tolist()
    for tile, (left, top) in enumerate(corners):
        covered, look = game.covers[tile] != ".", page.looks[tile]
        if choosing and not covered and rng.random() < 0.1:
            look = _pointed_at(rng, look, highlight, game.spymaster)
        card, word = painter.paint(look, game.tokens[tile])
        if look.art and theme.printed and peeking and rng.random() < 0.5:
            # A cover is lifted to show the word under it.
            lifted = card.resize((card.width, int(card.height * rng.uniform(0.5, 0.68))))
            card = painter.paint(theme.keyed[game.covers[tile]], False)[0]
            card.paste(lifted)
        if shadow:
            picture.paste(shadow_colour, (left + shadow // 2, top + shadow), painter.outline)
        picture.paste(card, (left, top), painter.outline)
        if word and not covered:
            words[tile] = np.add(word, (left, top, left, top))
        if badge and not covered:
            picture.paste(badge, (left + card.width - int(badge.width * 0.92), top - 1), badge)
        if voting and not covered and rng.random() < 0.15:
            colour = pick(rng, (highlight, highlight, theme.palette.colours[pick(rng, "RB")]))
            _button(
                rng,
                painter.supplies,
                picture,
                (left + 2, top + 2),
                painter.unit * rng.uniform(0.06, 0.09),
                colour,
            )
    return words


def _pointed_at(rng: Random, look: Look, highlight: Colour, spymaster: bool) -> Look:
    """A card under the pointer, or one chosen for a clue."""
    if look.ink and rng.random() < 0.4:
        return replace(look, ink=mix(look.ink, look.label or look.fill, 0.35))
    if not spymaster and rng.random() < 0.5:
        return replace(look, fill=mix(look.fill, ink_on(look.fill), rng.uniform(0.02, 0.08)))
    return look if spymaster and not look.frame else replace(look, border=highlight, border_width=0.04)


def _lay_decoys(picture: Image.Image, painter: CardPainter, page: Page) -> Array:
    """A drawn key card, a gallery, or a grid of numbers: none has a word to a cell."""
    rng, palette = painter.rng, painter.theme.palette
    kind = pick(rng, ("key", "key", "gallery", "numbers", "numbers", "nothing"))
    emblems = rng.random() < 0.6
    for tile, corner in enumerate(np.round(page.centres - page.card / 2).astype(int).tolist()):
        if kind == "key":
            colour = palette.colours[page.game.key[tile]]
            card = painter.paint(
                Look(colour, None, emblem=mix(colour, WHITE, 0.4) if emblems else None), False
            )[0]
        elif kind == "gallery":
            card = Image.fromarray(rng.integers(0, 256, (3, 4, 3), np.uint8)).resize(painter.size)
        elif kind == "numbers":
            card = painter.paint(replace(painter.theme.hidden, ink=None, frame=None, label=None), False)[0]
            font = painter.supplies.fonts[painter.font]
            ImageDraw.Draw(card).text(
                (card.width / 2, card.height / 2), str(rng.integers(1, 76)), ink_on(palette.card), font, "mm"
            )
        else:
            break
        picture.paste(card, tuple(corner), painter.outline)
    return np.full((len(page.game.key), 4), np.nan)


def _surround(rng: Random, supplies: Supplies, picture: Image.Image, theme: Theme, board: Box) -> None:
    left, top, right, bottom = board
    width, height = picture.size
    for start, end in ((0, left), (right, width)):
        if end - start > 50 and rng.random() < 0.85:
            split = rng.uniform(0.3, 0.6) * height
            for upper, lower in ((top * rng.random(), split), (split + 8, height)):
                _panel(rng, supplies, picture, theme, (start + 6, upper, end - rng.uniform(4, 20), lower))
    for start, end in ((0, top), (bottom, height)):
        if end - start > 130 and rng.random() < 0.6:
            _panel(rng, supplies, picture, theme, (left, start + 10, right, end - 50))
        if end - start > 50 and rng.random() < 0.5:
            level = 0 if start == 0 else height - 26
            bar = grey(rng, 20, 250)
            ImageDraw.Draw(picture).rectangle((0, level, width, level + 26), bar)
            for across in range(8, width, int(rng.integers(90, 200))):
                _button(rng, supplies, picture, (across, level + 4), 8, mix(bar, WHITE, 0.3))
        size = min(rng.uniform(8, 20), (end - start) / 2.4)
        for _ in range(rng.integers(6) if size > 6 else 0):
            colour = pick(
                rng,
                (bright(rng), WHITE, theme.palette.card, theme.palette.page, *theme.palette.colours.values()),
            )
            _button(
                rng,
                supplies,
                picture,
                (rng.uniform(0, width - 60), rng.uniform(start, end - 2.2 * size)),
                size,
                colour,
            )


def _panel(rng: Random, supplies: Supplies, picture: Image.Image, theme: Theme, box: Box) -> None:
    """A team's panel, a log or a list of words."""
    left, top, right, bottom = (int(side) for side in box)
    if right - left < 24 or bottom - top < 24 or rng.random() < 0.15:
        return
    palette = theme.palette
    colour = vary(
        rng,
        pick(rng, (palette.page, WHITE, grey(rng, 20, 240), palette.colours["R"], palette.colours["B"])),
        4,
    )
    panel = Image.new("RGB", (right - left, bottom - top), colour)
    level, size, font = 6, rng.uniform(6, 12), int(rng.integers(len(supplies.fonts)))
    if rng.random() < 0.5:
        width = int(min(panel.width - 12, rng.uniform(60, 150)))
        art = ImageOps.fit(supplies.art(rng, pick(rng, "RBG"), True), (width, int(width / 1.55)))
        panel.paste(art, (6, 6))
        level += art.height + 6
    columns, coloured = range(6, panel.width - 30, int(rng.integers(55, 130)))[:4], rng.random() < 0.4
    for row in range(level, panel.height, int(size * rng.uniform(1.7, 3)))[: rng.integers(1, 9)]:
        for across in columns:
            ink = pick(rng, list(palette.colours.values())) if coloured else ink_on(colour)
            panel.paste(ink, (across, row), supplies.word(rng, font, pick(rng, CASES), size))
    picture.paste(panel, (left, top))


def _button(
    rng: Random,
    supplies: Supplies,
    picture: Image.Image,
    corner: tuple[float, float],
    size: float,
    colour: Colour,
) -> None:
    word = supplies.word(rng, int(rng.integers(len(supplies.fonts))), pick(rng, CASES), size)
    left, top = corner
    box = (left, top, left + word.width + 1.6 * size, top + 2.2 * size)
    ImageDraw.Draw(picture).rounded_rectangle(box, size * rng.random(), colour)
    picture.paste(ink_on(colour), (int(left + 0.8 * size), int(top + 0.6 * size)), word)


def _open_dialog(rng: Random, supplies: Supplies, picture: Image.Image, page: Page) -> Array:
    """Put a menu or a caller's video over some cards, and say how much of each it hides."""
    size = page.pitch * rng.uniform(0.9, 2.3, 2)
    corner = pick(rng, list(page.centres)) - size * rng.uniform(0.2, 0.8, 2)
    if rng.random() < 0.5:
        dialog = Image.fromarray(rng.integers(30, 220, (4, 5, 3), np.uint8)).resize(size.astype(int).tolist())
    else:
        dialog = Image.new("RGB", size.astype(int).tolist(), pick(rng, (WHITE, grey(rng, 20, 250))))
        for level in range(6, dialog.height, 24):
            _button(rng, supplies, dialog, (6, level), 8, grey(rng, 100, 250))
    picture.paste(ImageOps.expand(dialog, 1, (120, 120, 120)), corner.astype(int).tolist())
    overlap = np.minimum(page.centres + page.card / 2, corner + size) - np.maximum(
        page.centres - page.card / 2, corner
    )
    hidden = overlap.clip(0).prod(axis=1) / page.card.prod()
    return hidden
