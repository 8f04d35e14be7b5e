"""Headless Chromium, for tests marked `slow` and `needs("chromium")`. Import the fixtures that you use."""

import shutil
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

import pytest

WIDE, PHONE = {"width": 1280, "height": 900}, {"width": 390, "height": 844}
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@dataclass
class Tab:
    # Playwright's Page.
    page: Any
    # Console errors and uncaught exceptions.
    errors: list[str] = field(default_factory=list)
    # Every address that the page asked for, its own included.
    requests: list[str] = field(default_factory=list)

    @property
    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")


# Not for the session: while Playwright runs, its event loop keeps other tests from running their own.
@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """`visit(url, PHONE, offline=True)` gives a Tab with cookies and storage of its own."""
    with ExitStack() as stack:

        def open_tab(url, viewport=WIDE, **options):
            tab = Tab(stack.enter_context(chromium.new_context(viewport=viewport, **options)).new_page())
            tab.page.on(
                "console", lambda said: tab.errors.append(said.text) if said.type == "error" else None
            )
            tab.page.on("pageerror", lambda error: tab.errors.append(str(error)))
            tab.page.on("request", lambda request: tab.requests.append(request.url))
            tab.page.goto(url)
            return tab

        yield open_tab
