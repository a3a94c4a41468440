import random
from collections import Counter

import pytest

from freecell_race.engine import DECK, BadRules
from freecell_race.games import game_for
from freecell_race.games.shuffles import secret_deal, shuffled
from tests.support.oracle import rows


def test_deals_match_the_independent_dealers():
    for row in rows("hidden-deals"):
        game = game_for(row["variant"])
        deck, piles = game.deck(row["deal"]), game.start(row["deal"], autoplay=False).piles
        faces = {pile: [deck[card] for card in stack.cards] for pile, stack in piles.items()}
        assert [faces[f"t{n}"] for n in range(len(row["columns"]))] == row["columns"]
        assert faces["s"][::-1] == row["stock"]


@pytest.mark.parametrize("deal", [1, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**33 - 1])
def test_low_numbers_shuffle_as_freecell_does(deal):
    assert shuffled(DECK, deal) == game_for("freecell").deck(deal)


def test_the_secret_shuffle_never_changes():
    assert "".join(game_for("klondike_1").deck(2**33)) == (
        "5C6HKHQC7C4HJS7SAC9C3H2S2H5STC8HTDQSADJCAH6SJHTSQDTH"
        "9H9S2CJD5DQH4CAS6CKD3S7H8C4S2DKS6D8DKC4D7D8S3C9D5H3D"
    )
    assert "".join(game_for("spider_4").deck(2**53 - 1)) == (
        "QD8SKHAH8H3D3S6S5C6C5HKS5S6S6HTCTH3HQS9D9S9H6DJH4DJS"
        "TSJC5D8H4CKH8CAS4S7CJCTC2C5HTDAD6DJS3DQS2D2HKS4HKC3H"
        "KD6HQH2STH2H4S4D7SJDQD4HTSQCKC6C8S9CKD2D4CAS7H7H9SAC"
        "7CQHAH7D8D8D7DTDJD3C9HAC9D2S3CQC2C8C5SAD3S5D7SJH5C9C"
    )


def test_the_secret_shuffle_favours_no_card():
    firsts = Counter(shuffled(DECK, 2**40 + n)[0] for n in range(5200))
    # Bytes taken modulo 52 would bring each of the last four cards first a fifth less often.
    assert 360 < sum(firsts[card] for card in DECK[-4:]) < 440
    assert sum((firsts[card] - 100) ** 2 / 100 for card in DECK) < 80


def test_every_bit_of_a_secret_number_counts():
    assert len({shuffled(DECK, 2**53 - 1 - 2**bit) for bit in range(53)}) == 53


def test_a_secret_number_is_never_in_the_windows_range():
    class Unlucky(random.Random):
        random = iter([0.0, (2**33 - 1) / 2**53, 1 - 2**-53]).__next__

    assert secret_deal(Unlucky()) == 2**53 - 1


@pytest.mark.parametrize("deal", [0, 2**53])
def test_a_number_out_of_range_is_refused(deal):
    with pytest.raises(BadRules, match="1 to 9,007,199,254,740,991"):
        game_for("spider_1").opening(deal)
