"""Firefox and WebKit at phone size, against the real server."""

import engines
import pytest
from handset import Phone
from live_server import serving


@pytest.fixture(scope="module")
def server():
    with serving() as (_, address):
        yield address + "/"


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request):
    with getattr(engines, request.param)() as driver:
        yield driver


@pytest.fixture
def phone(driver, request):
    """Fails the test on an uncaught error, or a page wider than the screen."""
    phone = Phone(driver)
    yield phone
    phone.keep_screenshot(request.node.name)
    assert phone.run("return innerWidth") == engines.WIDTH
    assert (phone.faults(), phone.fits_the_screen()) == ("", True)
