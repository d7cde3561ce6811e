"""A live server, and pages in real Chromium that fail a test on any console error."""

import threading
from contextlib import ExitStack, contextmanager

import pytest
from waitress import wasyncore

from musterroll.web.app import create_app
from musterroll.web.server import listen, make_server
from tests.support import SAMPLE_DATA
from tests.web.browsing import SIZES, launch


@contextmanager
def serving(app, port=0):
    """Serve an app on loopback, and give its address without a final slash."""
    server = make_server(app, listen("127.0.0.1", port))
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.effective_port}"
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
        thread.join()


@pytest.fixture(scope="session")
def serve():
    """`with serve(app) as url`, for a test that needs a server of its own."""
    return serving


@pytest.fixture(scope="session")
def sample_app():
    return create_app(SAMPLE_DATA, local_only=True)


@pytest.fixture
def client(sample_app):
    return sample_app.test_client()


@pytest.fixture(scope="session")
def server(sample_app):
    """The address of a builder at the sample prices."""
    with serving(sample_app) as url:
        yield url


@pytest.fixture(scope="session")
def shipped_server():
    with serving(create_app(local_only=True)) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, server):
    """Opens a page in a browser profile of its own; `page.context.new_page()` is a second tab.

    `refusals=True` is for a test that makes requests fail, which Chromium logs as errors.
    """
    errors = []

    def open_page(size="desktop", *, refusals=False, **options):
        def note(message):
            is_refusal = message.text.startswith("Failed to load resource")
            if message.type == "error" and not (refusals and is_refusal):
                errors.append(message.text)

        context = browser.new_context(
            **{"base_url": server, "locale": "en", **SIZES[size], **options}
        )
        stack.callback(context.close)
        context.set_default_timeout(15_000)
        context.on("console", note)
        context.on("weberror", lambda found: errors.append(str(found.error)))
        return context.new_page()

    with ExitStack() as stack:
        yield open_page
    assert errors == []


@pytest.fixture
def desktop(new_page):
    return new_page("desktop")


@pytest.fixture
def phone(new_page):
    return new_page("phone")


@pytest.fixture(params=list(SIZES))
def page(request, new_page):
    """The test runs at both sizes."""
    return new_page(request.param)
