"""What a browser stored at format 1 opens whole."""

import json

import pytest
from playwright.sync_api import expect

from musterroll.web.app import create_app
from tests.frozen.promises import STORED
from tests.web.building import press, shows, upload

pytestmark = pytest.mark.browser


@pytest.fixture
def visitor(new_page, serve):
    with serve(create_app(STORED / "data")) as url:
        page = new_page(base_url=url)
        page.goto("/open")
        yield page


def assert_builds_the_patrol(page):
    shows(page, 459, "Legal")
    expect(page.get_by_label("Army's name")).to_have_value("River Patrol")
    expect(page.locator("#checks")).to_contain_text("checked for Spring Open")
    expect(page.locator("#price-changes")).to_have_count(0)


def test_an_army_a_game_and_the_organisers_form(visitor):
    items = json.loads((STORED / "browser" / "storage.json").read_bytes())
    visitor.evaluate("(items) => Object.assign(localStorage, items)", items)
    visitor.goto("/armies")
    visitor.get_by_role("link", name="River Patrol").click()
    assert_builds_the_patrol(visitor)
    visitor.get_by_role("link", name="Play").click()
    expect(visitor.locator("#unit-a1")).to_contain_text("Hits 1/3 Fatigue 1/7")
    visitor.goto("/organiser")
    expect(visitor.get_by_label("Event's name")).to_have_value("Club Night")


def test_a_backup(visitor):
    visitor.goto("/armies")
    upload(visitor, "Restore", STORED / "browser" / "backup.json")
    visitor.get_by_role("link", name="River Patrol").click()
    assert_builds_the_patrol(visitor)


def test_a_share_link(visitor):
    visitor.fill("textarea", (STORED / "browser" / "link.txt").read_text(encoding="ascii"))
    press(visitor, "Read it")
    assert_builds_the_patrol(visitor)
