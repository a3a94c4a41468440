"""A page whose address was mangled says so in players' words."""

from playwright.async_api import expect

COMPLAINTS = {
    "leaderboards?board=daily&day=junk": "A day is a date such as 2027-01-31, not “junk”.",
    "leaderboards?room=a/b": "There is no room with that code.",
    "play?cells=x": "A game has 0 to 8 cells.",
    "play#variant=freecell&cells=4&deal=x": "Deals are numbered 1 to 8,589,934,591.",
}


async def test_the_complaint_names_what_is_wrong(open_page):
    page = await open_page()
    for path, complaint in COMPLAINTS.items():
        await page.goto(path)
        await expect(page.get_by_text(complaint).first).to_be_visible()
