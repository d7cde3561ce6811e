"""Play mode in Chromium, at the size of a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import REFUSE_STORAGE, assert_accessible, store, stored

pytestmark = pytest.mark.browser

GAME_KEY = "musterroll.game.red"


def army(name, groups, **keys):
    """Spearmen cost 8 a stand and rout at 5 fatigue points."""
    units = [{"troop": "spearmen", "stands": 3}, {"troop": "spearmen", "stands": 6}]
    groups = [{"units": units}] * groups
    return {"name": name, "list": "river-kingdom", "year": -216, "groups": groups, **keys}


RED, BLUE = army("Red", 3, player="Player One"), army("Blue", 2, player="Player Two")


def tap(page, name, times=1):
    for _ in range(times):
        page.get_by_role("button", name=name, exact=True).tap()


def type_dice(page, a, b):
    page.fill("#dice [name=a]", str(a))
    page.fill("#dice [name=b]", str(b))
    page.press("#dice [name=b]", "Enter")


def tap_fast(page, selector, times):
    """Faster than any reply can come."""
    script = "(button, times) => { while (times--) button.click(); }"
    page.locator(selector).evaluate(script, times)


def start(page, red=RED, blue=BLUE, query=""):
    page.goto("/play")
    store(page, "red", red)
    store(page, "blue", blue)
    page.goto(f"/play?army=red{query}")
    page.select_option("[name=opponent]", "blue")
    page.tap("#start-game")


def start_battle(page, **armies):
    start(page, **armies)
    page.tap("#skip-set-up")
    expect(page.locator("#tracker")).to_be_visible()


def test_a_game_from_set_up_to_a_rout(phone):
    page = phone
    start(page)
    armies = stored(page)

    tap_fast(page, "#place-a", 10)
    tap(page, "Player Two: one piece more", 2)
    expect(page.locator("output")).to_have_text(["8", "2"])
    tap(page, "Player Two")
    tap(page, "Remove 1")
    expect(page.locator("#exchange")).to_contain_text("Player One now removes 2 pieces")
    tap(page, "Remove 2")
    tap(page, "Pass", 2)
    expect(page.locator(".call")).to_have_text("7 pieces on the table The terrain is settled.")
    tap(page, "On to deployment")

    type_dice(page, 7, 7)
    expect(page.locator("#who-deploys")).to_contain_text("both rolled 7")
    type_dice(page, 5, 9)
    expect(page.locator("#order li")).to_have_text(
        [
            "Player Two · Group 1 – in the centre",
            "Player One · Group 1",
            "Player Two · Group 2",
            "Player One · Group 2",
            "Player One · Group 3 – finishing alone",
        ]
    )
    tap(page, "Start the battle")

    expect(page.locator("#tracker")).to_contain_text("Turn 1 Step 1 of 16 Clock 0:00–0:30")
    type_dice(page, 9, 4)
    expect(page.locator("#step")).to_contain_text("Player Two has the initiative")
    tap(page, "Next step", 2)
    expect(page.locator("#step")).to_have_text(
        "Player Two shoots; Player One tests morale for units hit."
    )

    unit = page.locator("#unit-a1")
    page.tap("#unit-a1-shooting")
    expect(unit).to_contain_text("first hit from shooting")
    tap(page, "Tested")
    expect(page.locator("#unit-a1-open")).to_be_focused()
    page.tap("#unit-a1-open")
    tap(page, "Out of command")
    tap_fast(page, "#sheet-shooting", 3)
    sheet = page.locator("#unit")
    expect(sheet).to_contain_text("Hits 1/3 Fatigue 1/5")
    expect(sheet).to_contain_text("first fatigue point. Out of command: no leader's bonus")

    page.reload()
    expect(page.locator("#tracker")).to_contain_text("Step 3 of 16")
    expect(unit).to_contain_text("Hits 1/3 Fatigue 1/5 Out of command")
    tap_fast(page, "#unit-a1-melee", 14)  # three more than it can bear
    expect(unit).to_contain_text("Routed")
    expect(page.locator("#losses")).to_have_text("Lost: 1 of 6 units, 24 of 216 points")
    expect(page.locator("#group-a1")).to_contain_text("Lost: 1 of 2 units, 24 of 72 points")
    tap(page, "Undo")
    expect(unit).to_contain_text("Hits 2/3 Fatigue 4/5")

    tap_fast(page, "#onward", 20)
    expect(page.locator("#tracker")).to_contain_text("Turn 2 Step 1 of 16 Clock 0:30–1:00")
    assert stored(page) == armies


def test_by_hand_and_the_other_army(phone):
    phone.set_viewport_size({"width": 360, "height": 520})  # too short for all of a unit's sheet
    start_battle(phone)
    tap(phone, "Player Two")
    tap_fast(phone, "#unit-b2-melee", 7)
    phone.tap("#unit-b2-open")
    sheet = phone.locator("#unit")
    expect(sheet).to_contain_text("Hits 1/6 Fatigue 1/5")
    tap(phone, "Recover a fatigue point")
    tap(phone, "Recover a hit")
    expect(sheet).to_contain_text("Hits 0/6 Fatigue 0/5")
    button = phone.locator("#sheet-shooting")
    before = button.bounding_box()
    button.tap()
    expect(sheet).to_contain_text("first hit from shooting")
    expect(button).to_be_focused()
    assert button.bounding_box() == pytest.approx(before, abs=1)
    phone.tap("#sheet-test-failed")
    expect(phone.locator("#losses")).to_have_text("Lost: 1 of 4 units, 48 of 144 points")
    tap(phone, "Bring it back")
    expect(phone.locator("#losses")).to_contain_text("Lost: 0 of 4 units")
    tap(phone, "Close")
    phone.tap("#cover summary")
    phone.fill("#cover-dice", "10")
    expect(phone.locator("#cover-left")).to_have_text("7")


def test_an_opponent_without_a_list_and_dice_that_are_rolled(phone):
    phone.goto("/play")
    store(phone, "red", RED)
    phone.goto("/play?army=red")
    phone.fill("[name=groups]", "1")
    phone.fill("[name=defences]", "12.5")
    tap(phone, "Set up the table")
    tap(phone, "On to deployment")
    expect(phone.locator("#who-deploys")).to_contain_text("Player 2 deploys first")
    tap(phone, "Start the battle")
    phone.fill("#dice [name=a]", "2")
    phone.evaluate("() => { Math.random = () => 0.999; }")
    tap(phone, "Roll 2d6")
    expect(phone.locator("#step")).to_contain_text("lower roll: 2 against 12")


@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("it", "dark")])
def test_every_screen_is_accessible_and_names_stay_text(new_page, lang, scheme):
    page = new_page("phone", color_scheme=scheme)
    name = "<img src=x>" + "W" * 60
    start(page, army(name, 2, player=name), query=f"&lang={lang}")
    for presses, then in (
        (["#place-a"], "#placing"),
        (["#exchange-a", "#onward"], "#dice"),
        ([], "#order"),
        (["#onward", "#unit-a1-shooting", "#cover summary", "#steps summary"], ".prompt"),
        (["#unit-a1-open"], "#unit"),
        (["#unit [data-close]", "#new-game"], "#replaces"),
    ):
        if then == "#order":
            type_dice(page, 3, 4)
        for selector in presses:
            page.tap(selector)
        expect(page.locator(then)).to_be_visible()
        assert_accessible(page)
    expect(page.locator("#own-army")).to_have_text(name)
    assert page.locator("main img").count() == 0


def test_taps_are_kept_while_the_server_is_away(new_page):
    page = new_page("phone", refusals=True)
    start_battle(page)
    page.route(re.compile(r"/_/play\?"), lambda route: route.abort())
    tap_fast(page, "#unit-a2-melee", 4)
    expect(page.get_by_role("alert")).to_contain_text("Every tap is kept")
    page.unroute_all()
    expect(page.locator("#unit-a2")).to_contain_text("Hits 4/6")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_full_storage_is_reported_and_the_game_still_survives_a_reload(phone):
    start_battle(phone)
    phone.evaluate(f"() => {{ {REFUSE_STORAGE} }}")
    tap_fast(phone, "#unit-a2-melee", 2)
    expect(phone.get_by_role("alert")).to_contain_text("only in this tab")
    phone.on("dialog", lambda dialog: dialog.accept())
    phone.reload()
    expect(phone.locator("#unit-a2")).to_contain_text("Hits 2/6")


def test_two_tabs_play_the_same_game_even_after_its_army_is_deleted(phone):
    start_battle(phone)
    phone.evaluate("localStorage.removeItem('musterroll.army.red')")
    other = phone.context.new_page()
    other.goto("/play?army=red")
    other.tap("#unit-a2-melee")
    expect(phone.locator("#unit-a2")).to_contain_text("Hits 1/6")
    phone.tap("#unit-a2-melee")
    expect(other.locator("#unit-a2")).to_contain_text("Hits 2/6")


@pytest.mark.parametrize(
    ("raw", "said"), [("{oops", "is damaged"), (json.dumps({"format": 2}), "newer musterroll")]
)
def test_a_game_that_cannot_be_read_is_left_alone(phone, raw, said):
    phone.goto("/play")
    store(phone, "red", RED)
    phone.evaluate("([key, raw]) => localStorage.setItem(key, raw)", [GAME_KEY, raw])
    phone.goto("/play?army=red")
    expect(phone.get_by_role("alert")).to_contain_text(said)
    expect(phone.locator("#replaces")).to_be_visible()
    assert phone.evaluate("key => localStorage.getItem(key)", GAME_KEY) == raw


def test_without_an_army_the_page_says_where_to_find_one(phone):
    phone.goto("/play")
    expect(phone.locator("#no-army")).to_be_visible()
