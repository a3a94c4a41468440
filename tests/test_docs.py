import re
from pathlib import Path

import pytest

from freecell_race.cli.serve import serve

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "seeds/README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text()):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_every_setting_has_a_row():
    rows = re.findall(r"^\| `(--[\w-]+)", (ROOT / "docs/settings.md").read_text(), re.MULTILINE)
    assert {option.opts[0] for option in serve.params} <= set(rows)


def test_the_readme_lists_every_page():
    manual = (ROOT / "README.md").read_text().partition("## Manual")[2]
    listed = set(re.findall(r"\(docs/([\w-]+\.md)\)", manual))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_source_file_that_a_page_names_exists(page, source_files):
    for name in re.findall(r"`([\w./-]+\.(?:py|js|lua))`", page.read_text()):
        assert any(path.endswith(f"/{name}") for path in source_files), name


@pytest.fixture(scope="module")
def source_files():
    folders = ("benchmarks", "client", "scripts", "server", "tests")
    return [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.*")]
