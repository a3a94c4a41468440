import re

import pytest

from freecell_race.web.site.assets import Assets
from freecell_race.web.site.bundles import SMALLEST_SHARED_CHUNK, scripts
from freecell_race.web.site.javascript import Unsupported, minify, read_module
from freecell_race.web.site.languages import ENGLISH
from freecell_race.web.site.messages import with_translations

ENTRY = "pages/a/page.js"


def client_of(folder, **modules):
    paths = {f"pages/a/{name}.js": source for name, source in modules.items()}
    for path, source in {"i18n/catalogue.js": "export const entries = {};", **paths}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(source)
    return Assets(folder)


@pytest.mark.parametrize(
    "kept",
    [
        "`a ${b ? `c  ${d} e // f` : ''} g`",
        "`one\n// two\n  /* three */`",
        "`${f({ a: '}`' })}  $ \\` `",
        '/["`]  /',
        "'a  ` // b'",
    ],
)
def test_minifying_leaves_literals_as_they_are(kept):
    source = f"// it's ` gone\nx = {kept}; /* ` */ y = a / b / `  `;"
    assert minify(source) == f"x={kept};y=a/b/`  `;"


def test_what_only_looks_like_an_import_is_left_alone():
    code = 'f("import x",`\nexport default`,a.import("./b.js"),{export:1},important);'
    module = read_module("a.js", code)
    assert code in module.function
    assert module.imports == module.late_imports == ()


@pytest.mark.parametrize(
    "source",
    [
        "export default 1;",
        "export let changing = 1;",
        'export * from "./b.js";',
        'import b from "./b.js";',
        'import { b } from "a-package";',
        "import(`./${name}.js`);",
        "f(import.meta.url);",
        "const b = await f();",
    ],
)
def test_syntax_that_joining_would_break_is_refused_by_name(source):
    with pytest.raises(Unsupported, match=r"ui/a\.js cannot be joined"):
        read_module("ui/a.js", source)


@pytest.mark.parametrize(
    ("other", "complaint"), [('import "./page.js";', "circle"), ('import "./c.js";', "no such")]
)
def test_imports_that_lead_nowhere_are_refused(tmp_path, other, complaint):
    assets = client_of(tmp_path, page='import "./b.js";', b=other)
    with pytest.raises(Unsupported, match=complaint):
        assets.scripts(ENTRY, ENGLISH)


def test_a_chunk_has_only_the_modules_and_translations_that_its_page_lacks(tmp_path):
    assets = client_of(
        tmp_path,
        page='import "./shared.js"; import("./late.js");',
        shared='t("Account");',
        late='import "./shared.js"; t("Language");',
    )
    page, chunk = (file.body for file in assets.scripts(ENTRY, assets.languages.named("de")))
    assert [word in page for word in (b"Konto", b"Sprache", b'shared.js":')] == [True, False, True]
    assert [word in chunk for word in (b"Konto", b"Sprache", b'shared.js":')] == [
        False,
        True,
        False,
    ]


def test_an_address_changes_with_its_content_and_with_nothing_else(tmp_path):
    def addresses(page, late):
        assets = client_of(tmp_path, page=f'import("./late.js"); {page}', late=late)
        return [file.address for file in assets.scripts(ENTRY, ENGLISH)]

    page, chunk = addresses("a();", "b();")
    assert [each in (page, chunk) for each in addresses("c();", "b();")] == [False, True]
    assert [each in (page, chunk) for each in addresses("a();", "c();")] == [False, False]


def test_what_two_chunks_need_is_sent_once_unless_it_is_small():
    sources = {
        "i18n/catalogue.js": "export const entries = {};",
        "p/page.js": 'export const later = () => [import("./a.js"), import("./b.js")];',
        "p/a.js": 'import "./large.js";\nexport const later = () => import("./c.js");',
        "p/b.js": 'import "./large.js";\nimport "./small.js";',
        "p/c.js": 'import "./small.js";',
        "p/large.js": f'export const text = "{"x" * SMALLEST_SHARED_CHUNK}";',
        "p/small.js": "export const one = 1;",
    }
    page, *chunks = scripts("p/page.js", lambda path: read_module(path, sources[path]), ENGLISH)
    held = {each.path: re.findall(r'^"p/(\w+)\.js":', each.body.decode(), re.M) for each in chunks}
    assert held == {
        "p/large.en.js": ["large"],
        "p/a.en.js": ["a"],
        "p/b.en.js": ["small", "b"],
        "p/c.en.js": ["small", "c"],
    }
    large = next(each for each in chunks if "large" in each.path)
    assert page.body.decode().count(large.address) == 2


def test_a_translation_takes_the_place_of_its_english():
    german = {"Hi {name}": 'Hallo "{name}"', "pile|Home": "Ablage", "{n} card": {"other": "Karten"}}
    code = 't("Hi {name}",{name});tc("pile","Home");tn("{n} card","{n} cards",2);t("New")'
    assert with_translations(code, lambda message: german.get(message.key)) == (
        r't("Hallo \"{name}\"",{name});tc("pile","Ablage");tn("{n} card","{n} cards",2);t("New")'
    )
