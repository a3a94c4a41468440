import pytest

from freecell_race.race.refusal import Refusal
from freecell_race.race.text import clean_name, told_apart

FAMILY = "👩\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize("name", ["Zoë", "李小龙", "نور", "<b>Ann</b>", "=1+1", FAMILY * 24])
def test_a_name_in_any_script_is_kept_as_it_is(name):
    assert clean_name(name) == name


def test_a_pasted_name_is_tidied():
    assert clean_name("\ufeff  Zoe\u0308 \u00a0\tAnn\r\n") == "Zoë Ann"


@pytest.mark.parametrize(
    "name",
    ["", " ", "\u200b", "\u3164", "\u2800", "\u0301", "a\u202eb", "a\x00", "a\x1b[2J", "x" * 25],
)
def test_blank_looking_deceptive_and_long_names_are_refused(name):
    with pytest.raises(Refusal) as refusal:
        clean_name(name)
    assert refusal.value.code == "bad_name"


def test_a_tower_of_accents_is_refused():
    with pytest.raises(Refusal, match="too many marks"):
        clean_name("x" + "\u0301" * 30)


@pytest.mark.parametrize("alike", ["Ann", "ANN", "A\u200bnn", "\uff21nn"])
def test_names_that_look_alike_are_told_apart(alike):
    assert told_apart(alike, ["Ann", "Ann (2)"]) == f"{alike} (3)"
