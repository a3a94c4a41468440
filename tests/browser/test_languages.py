from playwright.async_api import expect

from tests.browser.languages import PSEUDO, SMALL_PHONE, clipped_text, listen, stray_text
from tests.browser.room import board_after, race_against_bo
from tests.support.oracle import solution

SAY = """async () => {
    const { t, tn, rich, translated, entries } = {
        ...await importModule("i18n/index.js"), ...await importModule("i18n/catalogue.js") };
    const format = await importModule("ui/format.js");
    entries["{n} hint"] = { one: "{n} indice", other: "{n} indices" };
    entries["{a} beat {b}"] = "{b} a perdu contre {a}";
    return [
        ...[0, 1, 2].map((n) => tn("{n} hint", "{n} hints", n)),
        t("{a} beat {b}", { a: "{b}", b: "$&" }),
        rich("{a} beat {b}", { a: document.body, b: "Bo" }).map((part) => part.nodeName ?? part),
        t("Not translated, {name}", { name: "Bo" }),
        translated({ message: "2 hints", key: "{n} hint", params: { n: 2 } }),
        translated({ message: "From a newer hub", key: "constructor" }),
        [1, 2].map(format.ordinal), format.formatList(["A", "B", "C"]), format.formatTime(61500),
        format.formatSpan(900),
    ];
}"""


async def test_sentences_follow_the_languages_plurals_and_order(open_page):
    page = await open_page("/leaderboards", locale="fr-FR")
    assert await page.evaluate(SAY) == [
        *("0 indice", "1 indice", "2 indices"),
        "$& a perdu contre {b}",
        ["Bo", " a perdu contre ", "BODY"],
        "Not translated, Bo",
        *("2 indices", "From a newer hub"),
        *(["1er", "2e"], "A, B et C", "1:01,5", "15 minutes"),
    ]


async def test_the_switch_is_remembered_and_the_header_fits_in_every_language(open_page):
    page = await open_page("/nothing", locale="de-DE", **SMALL_PHONE)
    header = page.get_by_role("banner")
    for name, account in [
        ("Deutsch", "Konto"),
        ("Español", "Cuenta"),
        ("Français", "Compte"),
        ("Português", "Conta"),
        ("English", "Account"),
        ("日本語", "アカウント"),
    ]:
        await header.get_by_role("button").click()
        await page.get_by_role("button", name=name).click()
        await expect(header.get_by_role("link", name=account, exact=True)).to_be_visible()
        assert not await clipped_text(page)
    await page.goto("/r/BCDFGH")
    await expect(page.locator("html")).to_have_attribute("lang", "ja")


async def test_proofreading_finds_what_is_planted_and_passes_the_header(open_page):
    page = await open_page("/nothing", **PSEUDO)
    await page.locator("main").evaluate("(main) => main.replaceChildren()")
    await listen(page)
    await page.get_by_role("banner").get_by_role("button").click()
    assert not await stray_text(page)
    assert not await clipped_text(page)
    await page.keyboard.press("Escape")
    await page.locator("main").evaluate(
        """async (main) => {
            main.innerHTML = "<p role=status>Said once</p>";
            await null;
            main.innerHTML = `<input placeholder=Hint aria-label=Label><b title=Title>[Ann]</b>
                <button>[çúţ óƒƒ ĥéŕé]</button><p>${"ŵ".repeat(99)}</p>`;
            main.querySelector("button").style.cssText = "width: 2em; white-space: nowrap";
        }"""
    )
    assert set(await stray_text(page, ["Ann"])) == {
        "Said once",
        "Hint",
        "Label",
        "Title",
    }
    assert await clipped_text(page) == ["[çúţ óƒƒ ĥéŕé]", "ŵ" * 99]


async def test_the_language_can_change_in_a_race_and_refusals_follow_it(client, open_page):
    async with race_against_bo(client, await open_page(phone=True)) as (ann, _):
        await ann.play(solution(1)[:1])
        await ann.table.open_menu()
        await ann.choose("Language", "Deutsch")
        await expect(ann.page.locator("html")).to_have_attribute("lang", "de")
        await ann.table.expect(board_after(solution(1)[:1]))
    said = await ann.page.evaluate(
        """importModule("net/api.js").then(({ api }) => api("GET", "rooms/BBBBBB"))
            .catch((refusal) => refusal.message)"""
    )
    assert said.startswith("Es gibt keinen Raum mit diesem Code.")
