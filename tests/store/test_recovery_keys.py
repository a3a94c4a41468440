import pytest

from freecell_race.store.recovery_keys import grouped, keys_in, new_key

KEY = "RSZNE7OLE2JUYKLS4IHGSFKB"
SHOWN = "RSZN-E7OL-E2JU-YKLS-4IHG-SFKB"


@pytest.mark.parametrize(
    "pasted",
    [
        KEY,
        "rszn e70l e2ju ykls 41hg sfk8",
        SHOWN.replace("-", "\N{EN DASH}"),
        SHOWN.replace("-", "-\N{ZERO WIDTH SPACE}"),
        "".join(chr(ord(letter) + 0xFEE0) for letter in SHOWN),  # A Japanese keyboard's.
        f"\N{BYTE ORDER MARK}{SHOWN}\r\n",
        "RSZN-E7OL-E2\nJU-YKLS-4IHG-SFKB",
        f"“{SHOWN}”.",
        f"Here is your game code: {SHOWN} keep this safe",
    ],
)
def test_a_key_is_found_however_it_is_pasted(pasted):
    assert KEY in keys_in(pasted)


@pytest.mark.parametrize("pasted", ["", SHOWN[:-1], f"{KEY}A"])
def test_text_of_another_length_holds_no_key(pasted):
    assert keys_in(pasted) == []


def test_a_new_key_reads_back_as_itself():
    key = new_key()
    assert keys_in(grouped(key)) == [key]
