from datetime import date, datetime
from zoneinfo import ZoneInfo

from freecell_race.ranking.calendar import Calendar, Span
from freecell_race.ranking.careers import Attempt, Streak, daily_streak
from freecell_race.ranking.entries import Placing

PARIS = Calendar(ZoneInfo("Europe/Paris"))


def ms(text):
    return int(datetime.fromisoformat(text).timestamp()) * 1000


def test_days_and_weeks_begin_at_the_operators_midnight():
    assert PARIS.day_of(ms("2027-01-03T23:00Z") - 1) == date(2027, 1, 3)
    assert PARIS.day_of(ms("2027-01-03T23:00Z")) == date(2027, 1, 4)
    assert PARIS.end_of("week", date(2026, 12, 28)) == ms("2027-01-03T23:00Z")
    assert Span.of("week", date(2026, 12, 28)) == Span.of("week", date(2027, 1, 3))


def test_the_day_on_which_clocks_go_back_has_25_hours():
    day = date(2026, 10, 25)
    assert PARIS.end_of("day", day) - PARIS.start_of(day) == 25 * 3_600_000


def test_a_daily_streak_waits_for_today_and_breaks_on_a_miss():
    def streak(today, **times):
        attempts = {
            date(2027, 1, int(day[1:])): Attempt("", Placing("", 1, "finished", 52, 80, time_ms))
            for day, time_ms in times.items()
        }
        return daily_streak(attempts, date(2027, 1, today))

    assert streak(6, d1=1, d2=1, d3=1, d5=1) == Streak(current=1, longest=3)
    assert streak(7, d5=1) == Streak(current=0, longest=1)
    assert streak(6, d5=1, d6=None) == Streak(current=0, longest=1)
