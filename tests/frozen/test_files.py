"""Files stored at format 1 open whole. Each army here is the same patrol of 459 points."""

import shutil
from pathlib import Path

import pytest

from tests.frozen.promises import STORED
from tests.support import army, unit, write

# The SHA-256 of the canonical form in docs/json.md, worked out apart from the code.
FINGERPRINT = "9475-4ZBT"
PATROL = STORED / "armies" / "patrol.yaml"


def assert_is_the_patrol(result):
    assert (result["verdict"], result["findings"]) == ("legal", [])
    assert (result["name"], result["player"]) == ("River Patrol", "Player One")
    assert [group["leader"] for group in result["groups"]] == ["The King", "Left wing"]
    assert (result["points"]["total"], result["points"]["limit"]) == (459, 500)
    assert result["fingerprint"] == FINGERPRINT


@pytest.mark.parametrize("file", sorted((STORED / "armies").iterdir()), ids=lambda path: path.name)
def test_an_army(cli, file):
    assert_is_the_patrol(cli("check", file, "--data", STORED / "data", "--json").json)


def test_a_filled_entry_form(cli):
    result = cli("check", STORED / "entry-form.xlsx", "--data", STORED / "data", "--json").json
    assert (result["verdict"], result["fingerprint"]) == ("legal", FINGERPRINT)


def test_a_price_workbook(cli):
    assert cli("data", "import", STORED / "prices.xlsx", "-o", "mine").status == 0
    assert_is_the_patrol(cli("check", PATROL, "--data", "mine", "--json").json)


def test_a_folder_imported_from_a_workbook(cli):
    assert_is_the_patrol(cli("check", PATROL, "--data", STORED / "imported", "--json").json)


def test_a_folder_laid_over_the_shipped_data(cli):
    groups = [{"units": [unit("heavy-foot", count=2)]}]
    write(Path("army.yaml"), army(groups=groups, list="open"))
    result = cli("check", "army.yaml", "--data", STORED / "overlay", "--json").json
    assert (result["verdict"], result["points"]["total"]) == ("legal", 33 + 2 * (6 * 11 + 2))


@pytest.mark.parametrize("file", ["owned.yaml", "owned.csv"])
def test_a_collection(cli, file):
    result = cli(
        "check", PATROL, "--data", STORED / "data", "--owned", STORED / file, "--json"
    ).json
    assert [(each["troop"], each["stands"]) for each in result["missing"]] == [("spearmen", 6)]


def test_an_event_with_frozen_prices_and_its_rounds(cli):
    event = Path(shutil.copytree(STORED / "event", "event"))
    options = [f"--{file.stem}={file}" for file in sorted((event / "desk").iterdir())]
    options += ["--json", "-o", "pack"]
    run = cli("event", "check", event / "event.yaml", event / "entries", *options)
    found = {each["player"]: (each["verdict"], each["points"]["total"]) for each in run.lines}
    assert found == {"Player One": ("legal", 459), "Player Two": ("legal", 427)}


def test_a_pack_of_an_earlier_round_is_cleared(cli):
    event = Path(shutil.copytree(STORED / "event", "event"))
    (stale,) = (event / "pack" / "replies").iterdir()
    run = cli("event", "check", event / "event.yaml", PATROL, "-o", event / "pack")
    assert run.status == 0
    assert not list(event.rglob(stale.name))
