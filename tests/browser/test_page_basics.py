"""What holds on every visit."""

import pytest
from player import Player


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_opens_on_an_accessible_board(open_page, server, axe, scheme):
    player = Player(open_page(color_scheme=scheme)).open(server)
    assert player.status.inner_text() == "160 layouts left"
    assert "unofficial" in player.page.get_by_role("contentinfo").inner_text()
    player.tap_in("R..../.B.../..N../...../.....")
    assert player.board() == "R..../.B.../..N../...../....."
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 360
    axe(player.page)
