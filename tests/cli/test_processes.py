"""What only a whole process shows: imports, consoles, pipes and failing disks."""

import json
import os
import subprocess
import sys

import pytest

from tests.support import EXAMPLES, SAMPLE_DATA, army, unit, write

CARTHAGE = str(EXAMPLES / "carthage.yaml")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")

WITHOUT_PANGO = """
import cffi
def dlopen(self, name, *flags):
    raise OSError(f"cannot load library {name!r}")
cffi.FFI.dlopen = dlopen
"""


def musterroll(*arguments, before="", after="", **options):
    script = f"{before}\nfrom musterroll.cli import main\ns = main()\n{after}\nraise SystemExit(s)"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    done = subprocess.run([sys.executable, "-c", script, *map(str, arguments)], **options)
    assert b"Traceback" not in done.stderr
    return done


def test_check_imports_nothing_heavy_and_reads_only_the_lists_that_it_needs():
    before = "import sys; opened = []\n"
    before += "sys.addaudithook(lambda e, a: e == 'open' and opened.append(str(a[0])))"
    after = "import json; print(json.dumps([list(sys.modules), opened]))"
    done = musterroll("check", CARTHAGE, "--json", before=before, after=after)
    modules, opened = json.loads(done.stdout.splitlines()[-1])
    assert not {"weasyprint", "jinja2", "highspy", "flask", "pypdf", "openpyxl"} & set(modules)
    lists = {os.path.split(path) for path in opened if path.endswith(".yaml")}
    assert {name for folder, name in lists if folder.endswith("lists")} == {
        "carthage.yaml",
        "gauls.yaml",
    }


def test_without_pango_print_says_what_to_do_and_html_works(tmp_path):
    done = musterroll("print", CARTHAGE, before=WITHOUT_PANGO, cwd=tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, b"", [])
    assert b"pango" in done.stderr
    assert b"-o roster.html" in done.stderr
    done = musterroll("print", CARTHAGE, "-o", "roster.html", before=WITHOUT_PANGO, cwd=tmp_path)
    assert (done.returncode, b"Hannibal" in (tmp_path / "roster.html").read_bytes()) == (0, True)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_that_is_not_utf8(tmp_path, encoding):
    path = write(tmp_path / "a.yaml", army(name="Дружина"))
    environment = os.environ | {"PYTHONIOENCODING": encoding, "LC_ALL": "C", "PYTHONUTF8": "0"}
    call = ("check", path, "--data", SAMPLE_DATA, "--lang", "it")
    assert musterroll(*call, env=environment).returncode == 0
    assert json.loads(musterroll(*call, "--json", env=environment).stdout)["name"] == "Дружина"


@posix_only
def test_a_terminal_gets_colour_but_no_users_control_characters(tmp_path):
    import pty

    evil = "\x1b]0;title\x07\x9b2J"
    groups = [{"leader": evil, "units": [unit(evil, 7, name=evil, options=[evil])]}]
    path = write(tmp_path / f"{evil}.json", json.dumps(army(groups=groups, name=evil, player=evil)))
    ours, theirs = pty.openpty()
    musterroll(
        "check", path, "--data", SAMPLE_DATA, stdout=theirs, env=os.environ | {"TERM": "xterm"}
    )
    shown = os.read(ours, 100_000).decode()
    os.close(ours)
    os.close(theirs)
    assert "\x1b[1;31m" in shown
    assert not any(code in shown for code in ("\x1b]", "\x07", "\x9b"))


@posix_only
@pytest.mark.parametrize("arguments", [("lists",), ("export", CARTHAGE, "--to", "yaml")])
def test_a_closed_pipe_is_quiet(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = musterroll(*arguments, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (2, b"")


@posix_only
def test_a_full_disk_leaves_the_earlier_file_whole(tmp_path):
    earlier = write(tmp_path / "roster.html", "earlier")
    before = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))"
    done = musterroll("print", CARTHAGE, "-o", earlier, before=before)
    assert (done.returncode, b"the disk is full" in done.stderr) == (2, True)
    assert (list(tmp_path.iterdir()), earlier.read_text()) == ([earlier], "earlier")


@pytest.mark.parametrize(
    ("fault", "status", "says"),
    [("PermissionError(13, 'denied')", 2, b"read-only"), ("KeyboardInterrupt", 130, b"Stopped")],
)
def test_a_write_that_is_refused_or_interrupted(tmp_path, fault, status, says):
    earlier = write(tmp_path / "a.json", "earlier")
    before = f"import os\ndef fail(*_):\n    raise {fault}\nos.fsync = fail"
    done = musterroll("export", CARTHAGE, "--to", "json", "-o", earlier, before=before)
    assert (done.returncode, says in done.stderr) == (status, True)
    assert (list(tmp_path.iterdir()), earlier.read_text()) == ([earlier], "earlier")
