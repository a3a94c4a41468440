import pytest

from freecell_race.race.wording.word_list import WordList

WORDS = WordList("""
# One a line, or several.
ass, hell; "cunt"
penis
free money  # A phrase.
spam*
*coin
coño
дурак
1488
🖕
ばか
エロ
死ね
!ばかり
!hell of a
""")


@pytest.mark.parametrize(
    "text",
    [
        *("ass", "You ASS!", "big_ass_99", "BigAss", "a$$", "a55", "a.s.s", "a s s", "as\u200bs"),
        *("\u0430ss", "\uff41\uff53\uff53", "hell", "hell of a hell", "FREE  money", "freemoney"),
        *("spammer", "bitcoin", "COÑO", "con\u0303o", "ДУРАК", "1488", "hi🖕🏽", "お前はassだ"),
        *("お前はばかだ", "このバカが", "ﾊﾞｶ", "ば か", "エロい", "早く死ねよ", "ばかばかり"),
    ],
)
def test_a_listed_word_is_found_in_any_disguise(text):
    assert WORDS.finds(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Scunthorpe", "class assassin", "Hello", "he'll win", "the pen is mine", "as soon as"),
        *("a hell of a race", "money is free", "antispam", "coins", "cono", "deal 14880", "455"),
        *("始めたばかりです", "バカンス", "イエロー", "よく考えろ", "必死だね", ""),
    ],
)
def test_an_innocent_text_is_let_through(text):
    assert not WORDS.finds(text)


@pytest.mark.parametrize("entry", ["*", "f***", "---", "b\0a\0d\0"])
def test_an_entry_that_would_refuse_too_much_or_nothing_is_named(entry):
    with pytest.raises(ValueError, match="ine 2"):
        WordList(f"fine\n{entry}")
