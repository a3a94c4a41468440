from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_race.bundled import SEEDS
from freecell_race.catalogue.making import SAVE_EVERY, SURVEYS, Survey, carry_out
from freecell_race.catalogue.marks import HEADER, BadCatalogue, path_of, read_marks, write_marks
from freecell_race.engine import Rules

QUICK = Survey(Rules.of("bakers", 1), deals=2 * SAVE_EVERY + 50, budget=100)


@given(st.lists(st.sampled_from(["a", "Z", "?", ".", "..", "." * 137]), max_size=300).map("".join))
def test_marks_survive_the_file(tmp_path_factory, marks):
    path = tmp_path_factory.getbasetemp() / "marks.txt"
    write_marks(path, marks)
    assert read_marks(path) == marks


def test_a_run_of_lost_deals_is_written_as_its_length(tmp_path):
    write_marks(tmp_path / "marks.txt", "a..b" + "." * 250 + "?")
    assert (tmp_path / "marks.txt").read_text() == f"{HEADER}\na..b250.?\n"


@pytest.mark.parametrize("text", ["", "abc\n", f"{HEADER}\nab12\n", f"{HEADER}\na-b\n"])
def test_another_kind_of_file_is_refused(tmp_path, text):
    (tmp_path / "marks.txt").write_text(text)
    with pytest.raises(BadCatalogue, match="format 1"):
        read_marks(tmp_path / "marks.txt")


def test_an_interrupted_survey_continues_and_ends_the_same(tmp_path, tmp_path_factory):
    list(islice(carry_out(QUICK, tmp_path), SAVE_EVERY + 30))
    assert list(carry_out(QUICK, tmp_path)) == list(range(SAVE_EVERY, QUICK.deals + 1))
    unbroken = tmp_path_factory.mktemp("unbroken")
    list(carry_out(QUICK, unbroken))
    assert read_marks(path_of(QUICK.rules, tmp_path)) == read_marks(path_of(QUICK.rules, unbroken))


def test_the_bundled_files_are_what_todays_solver_makes(tmp_path):
    for survey in SURVEYS:
        list(carry_out(Survey(survey.rules, 10, survey.budget), tmp_path))
        made = read_marks(path_of(survey.rules, tmp_path))
        assert made == read_marks(path_of(survey.rules, SEEDS))[:10]
