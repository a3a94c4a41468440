"""scripts/translate."""

import json

import pytest
from click.testing import CliRunner

from scripts.translations import main

PAGE = """import { rich, t, tc, tn } from "./i18n/index.js";
// t("In a comment")
f(t('Say "hi", {name}', { name }), `${tn("{n} hint", "{n} hints", n)}`, ...rich(
  "Wrapped", {}), tc("pile", "Home"), other.t(unrelated));
"""
GERMAN = {
    'Say "hi", {name}': "Sag „hallo“, {name}",
    "{n} hint": ["Ein Tipp", "{n} Tipps"],
    "Wrapped": "Umbrochen",
    "pile|Home": "Ablage",
    "No {thing}": "Kein {thing}",
}


@pytest.fixture
def translate(tmp_path):
    def run(*arguments, given=None):
        command = ["--root", tmp_path, *arguments]
        return CliRunner().invoke(main, list(map(str, command)), input=json.dumps(given))

    for folder in "client", "server", "locales":
        (tmp_path / folder).mkdir()
    (tmp_path / "client/page.js").write_text(PAGE)
    (tmp_path / "server/a.py").write_text('from .phrases import t\nt("No {thing}", thing=1)')
    run("update", "de")
    assert json.loads(run("missing", "de").output).keys() == GERMAN.keys()
    assert run("fill", "-", "de", given=GERMAN).exit_code == 0
    return run


def test_a_filled_language_passes_and_updating_it_changes_nothing(translate, tmp_path):
    before = (tmp_path / "locales/de.po").read_bytes()
    assert b'#, sent-to-browser\nmsgid "No {thing}"' in before
    assert translate("check").exit_code == translate("update").exit_code == 0
    assert (tmp_path / "locales/de.po").read_bytes() == before


@pytest.mark.parametrize(
    ("path", "old", "new", "complaint"),
    [
        ("client/page.js", "Wrapped", "New", "'New' is not translated"),
        ("client/page.js", "Wrapped", "New", "'Wrapped' is unused"),
        ("client/page.js", '"Wrapped"', '"Wrap" + ped', "must be one literal"),
        ("client/page.js", '"Wrapped"', "`Wrapped`", "must be one literal"),
        ("client/page.js", "{n} hints", "{n} clues", "out of date"),
        ("server/a.py", 't("No', 't(f"No', "must be one literal"),
        ("locales/de.po", "Kein {thing}", "Kein {Ding}", "needs the placeholders"),
        ("locales/de.po", "{n} Tipps", "Tipps", "needs the placeholders"),
    ],
)
def test_the_check_names_what_is_wrong(translate, tmp_path, path, old, new, complaint):
    file = tmp_path / path
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    checked = translate("check")
    assert checked.exit_code == 1
    assert complaint in checked.output


@pytest.mark.parametrize("wrong", [{"Unknown": "?"}, {"{n} hint": "{n}"}, {"No {thing}": "Kein"}])
def test_a_translation_that_does_not_fit_writes_nothing(translate, tmp_path, wrong):
    assert translate("fill", "-", "de", given={"Wrapped": "Anders", **wrong}).exit_code == 1
    assert b"Anders" not in (tmp_path / "locales/de.po").read_bytes()


def test_merging_keeps_what_each_side_added_changed_and_dropped(translate, tmp_path):
    german = tmp_path / "locales/de.po"
    base = german.read_bytes()
    translate("fill", "-", given={"pile|Home": {"de": "Ziel"}})
    ours = german.read_bytes()
    german.write_bytes(base)
    (tmp_path / "client/page.js").write_text(PAGE.replace("Wrapped", "New"))
    translate("fill", "-", "de", given={"New": "Neu"})
    theirs = german.read_bytes()
    (tmp_path / "base").write_bytes(base)
    (tmp_path / "theirs").write_bytes(theirs)
    german.write_bytes(ours)
    translate("merge", tmp_path / "base", german, tmp_path / "theirs")
    assert german.read_bytes() == theirs.replace(b"Ablage", b"Ziel")


@pytest.mark.parametrize(
    ("path", "code", "passes"),
    [
        ("hub/b.py", 'Refusal("no", "No.")', False),
        ("hub/b.py", 'BadText("no", message=f"No {thing}.")', False),
        ("hub/b.py", 'Refusal("no", t("No {thing}", thing=1) + " Sorry.")', False),
        ("hub/b.py", 'NO = {1: technical("No."), 2: "No."}\nRefusal("no", NO[why])', False),
        ("hub/b.py", 'def refuse(message): raise Refusal("no", message)', False),
        ("hub/b.py", 'NO = {1: technical("No.")}\nRefusal("no", NO.get(2, "No."))', False),
        ("hub/b.py", 'NO = {1: technical("No.")}\nRefusal("no", NO[why])', True),
        ("hub/b.py", "Refusal(error.code, error.message, key=error.key)", True),
        ("cli/b.py", 'Refusal("no", "No.")', True),
    ],
)
def test_a_refusal_that_a_browser_can_meet_needs_a_key(translate, tmp_path, path, code, passes):
    file = tmp_path / "server/package" / path
    file.parent.mkdir(parents=True)
    file.write_text(code)
    checked = translate("check")
    assert (checked.exit_code == 0) == passes
    assert ("the refusal has no key" in checked.output) != passes
