"""Armies that come in: pasted, from files and by share links."""

import pytest
from playwright.sync_api import expect

from musterroll.web.app import create_app
from tests.support import SAMPLE_DATA
from tests.web.browsing import assert_accessible, stored
from tests.web.building import PATROL, TYPED, enter, open_builder, press, saved, shows, upload

pytestmark = pytest.mark.browser


def paste(page, text):
    page.goto("/open")
    page.get_by_label("A typed list or a share link").fill(text)
    press(page, "Read it")


def share_link(page):
    press(page, "Share")
    expect(page.locator("#sharing")).to_be_visible()
    return page.get_by_role("textbox", name="Link").input_value()


def test_a_pasted_line_stays_with_the_army_until_it_is_settled(page):
    paste(page, (TYPED / "ambiguous.txt").read_text(encoding="utf-8"))
    expect(page.locator(".read .unread code")).to_have_text("4 Archers")
    expect(page.locator(".read .understood").filter(has_text="Guard cavalry, 3")).to_be_visible()
    assert_accessible(page)
    press(page, "Open in the builder")
    shows(page, "395+?", "Not fully read")
    assert saved(page)["unresolved"] == ["4 Archers"]
    assert_accessible(page)

    page.get_by_label("Put it in").select_option(label="Group 2: Left wing")
    enter(page.get_by_role("textbox", name="Line"), "2 x Archers, 4 stands")
    shows(page, 459, "Legal")
    assert saved(page)["groups"][1]["units"][-1] == {"troop": "archers", "stands": 4, "count": 2}


def test_an_unsettled_line_is_not_guessed_and_not_printed(new_page):
    page = new_page(refusals=True)
    open_builder(page, PATROL | {"unresolved": ["4 Archers"]})
    page.get_by_label("Put it in").select_option(index=1)
    press(page, "Read again")
    expect(page.get_by_role("alert")).to_contain_text("4 Archers")
    press(page, "Print PDF")
    expect(page.get_by_role("alert")).to_contain_text("nothing was made")
    press(page, "Discard")
    shows(page, 459, "Legal")


@pytest.mark.parametrize("name", ["merged.xlsx", "letter.docx", "attached.eml", "italian.csv"])
def test_a_file_is_opened(desktop, name):
    desktop.goto("/open")
    upload(desktop, "Choose files", TYPED / name)
    press(desktop, "Open in the builder")
    shows(desktop, 459, "Legal")


def test_a_share_link_opens_in_another_browser_and_in_another_builder(page, new_page, serve):
    open_builder(page, event={"id": "spring-open"})
    link = share_link(page)
    expect(page.locator("#sharing .code")).to_be_hidden()
    assert_accessible(page)

    friend = new_page()
    for _ in range(2):
        friend.goto(link)
        shows(friend, 459, "Legal")
    expect(friend.locator("#checks")).to_contain_text("checked for Spring Open")
    assert len(stored(friend)) == 1

    with serve(create_app(SAMPLE_DATA)) as url:
        elsewhere = new_page(base_url=url)
        paste(elsewhere, f"Here is mine:\n> {link[:90]}\n> {link[90:]}\n\nSee you")
        shows(elsewhere, 459, "Legal")


def test_a_link_has_a_code_when_a_phone_can_reach_the_server(new_page, serve):
    with serve(create_app(SAMPLE_DATA, public_url="http://club.example/armies")) as url:
        page = new_page("phone", base_url=url)
        open_builder(page)
        assert share_link(page).startswith("http://club.example/armies/open#army=1.")
        expect(page.locator("#sharing .code svg")).to_be_visible()
        assert_accessible(page)


def test_a_link_that_was_cut_short_says_so(new_page):
    page = new_page(refusals=True)
    open_builder(page)
    paste(page, share_link(page)[:-20])
    expect(page.locator("#results")).to_contain_text("cut short")


def test_settling_one_line_leaves_the_others_as_they_were_typed(desktop):
    open_builder(desktop, PATROL | {"unresolved": ["aaa", "bbb", "ccc"]})
    lines = desktop.get_by_role("textbox", name="Line")
    lines.nth(2).fill("half written")
    desktop.get_by_label("Put it in").first.select_option(label="Group 1: The King")
    enter(lines.first, "Slingers, 4 stands")
    shows(desktop, "473+?")
    assert [line.input_value() for line in lines.all()] == ["bbb", "half written"]
