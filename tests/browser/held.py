"""Requests that wait until the test answers them."""


class Held:
    """Holds the requests to `pattern`, after letting the first `after` through."""

    def __init__(self, page, pattern="**/api/scan", *, after=0, times=None):
        self.page, self.routes, self.taken, self.to_pass = page, [], 0, after
        self.mark = f"data-held-{id(self)}"
        page.route(pattern, self._hold, times=times and times + after)

    def _hold(self, route):
        self.to_pass -= 1
        if self.to_pass >= 0:
            return route.fallback()
        self.routes.append(route)
        # Playwright can wait on the page, but not on a list.
        mark = f"{self.mark}-{len(self.routes)}"
        return self.page.evaluate("mark => document.documentElement.setAttribute(mark, '')", mark)

    def wait(self):
        """Waits until a request is held that `take` has not yet returned."""
        self.page.locator(f"html[{self.mark}-{self.taken + 1}]").wait_for(state="attached", timeout=90_000)

    def take(self):
        self.wait()
        self.taken += 1
        return self.routes[self.taken - 1]


def was_dropped(route):
    """Answers a held request, and tells whether the page had stopped listening."""
    route.continue_()
    return route.request.response() is None
