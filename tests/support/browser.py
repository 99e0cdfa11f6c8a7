"""Real browsers at phone size. A test fails if any page logs an error, throws, or breaks the CSP."""

import os
import shutil
from contextlib import contextmanager
from unittest import mock

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.services import eventually

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 45_000
# Chromium logs each request that is refused, dropped or overtaken, which pages are built to expect.
# A missing asset is caught below.
_REQUEST_FAILED = "Failed to load resource"
_COUNT_REDRAWS = """() => {
    const redraws = { count: 0 };
    addEventListener("region-filled", () => redraws.count++);
    return redraws;
}"""


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    # Playwright keeps an event loop running in this thread, which Django would take for async code.
    with mock.patch.dict(os.environ, DJANGO_ALLOW_ASYNC_UNSAFE="1"), sync_playwright() as playwright:
        # With no sound card, a real audio stream may log an error.
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-audio-output"])
        yield chromium
        chromium.close()


@pytest.fixture
def new_phone(browser):
    """`new_phone(**context_options)` is a page in a browser of its own, with its own cookies."""
    contexts, problems = [], []

    def note_console(message):
        if message.type == "error" and not message.text.startswith(_REQUEST_FAILED):
            problems.append(message.text)

    def note_response(response):
        if response.status == 500 or (response.status == 404 and "/static/" in response.url):
            problems.append(f"{response.status} {response.url}")

    def open_page(**options):
        context = browser.new_context(**{**PHONE, "locale": "en-GB", "reduced_motion": "reduce", **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_console)
        context.on("response", note_response)
        context.on("weberror", lambda failure: problems.append(str(failure.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


def assert_accessible(page):
    """A live page may redraw while it is examined, and a node that has left it would seem to be out of place."""
    page.wait_for_load_state()
    redraws = page.evaluate_handle(_COUNT_REDRAWS)

    def examine():
        before = redraws.json_value()
        results = Axe().run(page)
        return results if results.violations_count == 0 or redraws.json_value() == before else None

    results = eventually(examine)
    assert results.violations_count == 0, results.generate_report()


def assert_forms_take_one_tap(page):
    """Submits each POST form twice, stopping short of the request."""
    page.wait_for_load_state()
    passed = page.evaluate(
        """() => [...document.querySelectorAll("form[method=post]")].map((form) => {
            const submit = () => form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
            const taps = [submit(), submit()];
            form.removeAttribute("aria-busy");
            return taps;
        })"""
    )
    assert passed == [[True, False]] * len(passed), page.url


@contextmanager
def slow_line(page, pattern):
    """Holds each matching request until the block ends."""
    held, is_slow = [], True
    page.route(pattern, lambda route: held.append(route) if is_slow else route.fallback())
    yield
    is_slow = False
    for route in held:
        route.fallback()


@contextmanager
def broken_line(page, pattern):
    page.route(pattern, lambda route: route.abort())
    yield
    page.unroute(pattern)


def lose_an_answer(page, pattern):
    """The next matching request reaches the server, but its answer does not come back."""
    page.route(pattern, lambda route: (route.fetch(), route.abort()), times=1)
