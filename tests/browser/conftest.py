"""One Chromium for all tests. Each person has a context, and so a cookie, of their own."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from target20.web import jobs
from tests.web.serving import serve, table

__all__ = ["serve", "table"]

WIDE = {"width": 1280, "height": 860}
NARROW = {"width": 360, "height": 740}
# Chromium logs every refusal, which is the product working.
REFUSALS = tuple(f"status of {status}" for status in (401, 403, 409, 422))
PATIENCE = 30  # seconds; only a failure or a very busy machine waits so long

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="package")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "The browser tests need Chromium on the PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def sit(browser, serve, monkeypatch):
    """`sit(served, "Sam", "/fight", phone=True)` is Sam's page; with no name, the referee's.

    The test fails if any such page logs an error.
    """
    contexts, errors = [], []
    monkeypatch.setattr(jobs, "PATIENCE", PATIENCE)  # an audit keeps a page from watching its job

    def note(message):
        if message.type == "error" and not any(text in message.text for text in REFUSALS):
            errors.append(message.text)

    def sit(served, player="", path="/", phone=False, dark=False):
        context = browser.new_context(
            base_url=served.url,
            viewport=NARROW if phone else WIDE,
            has_touch=phone,
            color_scheme="dark" if dark else "light",
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.add_cookies(
            [{"name": served.site.cookie, "value": served.key(player), "url": served.url}]
        )
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(path)
        return page

    yield sit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def audit():
    """`audit(page)` wants no serious axe-core finding, and no sideways scroll at 360 px."""
    axe = Axe()
    options = {"preload": False, "resultTypes": ["violations"]}

    def audit(page):
        serious = [
            (found["id"], [node["html"][:160] for node in found["nodes"][:3]])
            for found in axe.run(page, options=options).response["violations"]
            if found["impact"] in ("serious", "critical")
        ]
        assert serious == [], page.url
        size = page.viewport_size
        page.set_viewport_size(NARROW)
        assert page.evaluate("document.documentElement.scrollWidth") <= NARROW["width"], page.url
        page.set_viewport_size(size)

    return audit
