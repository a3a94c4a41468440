"""The client as a whole."""

from freecell_race import bundled
from freecell_race.web.assets import Assets
from freecell_race.web.sitemap import HOME, MISSING, PAGES


def test_no_page_loads_a_module_of_another_and_none_is_left_unused():
    assets, used = Assets(bundled.CLIENT), set()
    for page in (HOME, *PAGES, MISSING):
        own = f"pages/{page.folder}/"
        modules = assets.modules(f"{own}page.js")
        assert all(each.startswith(own) for each in modules if each.startswith("pages/")), own
        used.update(modules, (f"{each.removesuffix('.js')}.css" for each in modules))
    unused = [path for path in assets.files if path.endswith((".js", ".css")) and path not in used]
    types_only = [path for path in unused if assets.files[path].strip() == b"export {};"]
    assert [path for path in unused if not path.startswith("styles/")] == types_only
