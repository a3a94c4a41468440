"""A mangled address is refused in words that a page can show."""

import pytest


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("leaderboards/daily?day=junk", "“day” is a date such as 2027-01-31, not “junk”."),
        ("daily/archive?before=1.2.27", "“before” is a date such as 2027-01-31, not “1.2.27”."),
        ("leaderboards/time?limit=0", "“limit” is a number from 1 to 100, not “0”."),
        ("leaderboards/time?period=year", "“period” cannot be “year”. Use one of: all, day, week."),
    ],
)
async def test_the_parameter_is_named_with_what_it_takes_and_what_came(http, path, message):
    response = await http.get(f"/api/v1/{path}")
    assert response.status_code == 400
    problem = response.json()["error"]
    assert (problem["code"], problem["message"]) == ("bad_query", message)
    assert problem["key"].startswith("“{name}”")
