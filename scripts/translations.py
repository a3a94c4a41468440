"""Keeps the PO files in locales/ in step with the sentences in the source."""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import TextIO

import click
from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from freecell_race.web.site.javascript import minify
from freecell_race.web.site.languages import SENT
from freecell_race.web.site.messages import Message, NotLiteral, messages_in
from scripts.unmarked import unmarked_refusals

_HEADER = """\
# {name}. docs/languages.md says how this file is kept.
msgid ""
msgstr ""
"Language: {code}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plurals}\\n"

"""


@dataclass
class Source:
    """The sentences that the code asks for, by key."""

    messages: dict[str, Message] = field(default_factory=dict)
    sent: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, root: Path) -> "Source":
        source = cls()
        for path in sorted(root.glob("client/**/*.js")):
            code = path.read_text("utf-8")
            if re.search(r'i18n/index\.js"', code) or path.parent.name == "i18n":
                source._add(path.relative_to(root), messages_in(minify(code)), sent=False)
        for path in sorted(root.glob("server/**/*.py")):
            # The site translates its own text. Any other goes to the browser as a key.
            source._add(path.relative_to(root), _phrases_in(path), sent=path.parent.name != "site")
        return source

    def _add(self, path: Path, found: Iterator[Message | NotLiteral], *, sent: bool) -> None:
        for message in found:
            if isinstance(message, NotLiteral):
                self.faults.append(f"{path}: the sentence must be one literal: {message}")
            elif self.messages.setdefault(message.key, message) != message:
                self.faults.append(f"{path}: {message.key!r} has another plural elsewhere")
            elif sent:
                self.sent.add(message.key)

    def for_language(self, code: str) -> dict[str, Message]:
        """Leaves out the kinds of ordinal that the language does not have."""
        kinds = {f"ordinal: {tag}" for tag in ("other", *Locale.parse(code).ordinal_form.tags)}
        return {
            key: message
            for key, message in self.messages.items()
            if not key.startswith("ordinal: ") or message.context in kinds
        }


@dataclass(frozen=True)
class Entry:
    message: Message
    forms: tuple[str, ...] = ()
    flags: frozenset[str] = frozenset()
    notes: tuple[str, ...] = ()

    @property
    def done(self) -> bool:
        return bool(self.forms) and all(self.forms) and "fuzzy" not in self.flags


class PoFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        exists = path.exists()
        read = read_po(BytesIO(path.read_bytes())) if exists else Catalog(path.stem)
        self.code, self._plurals, self._forms = (
            str(read.locale),
            read.plural_forms,
            read.num_plurals,
        )
        self.entries = {}
        for each in read:
            if each.id:
                message = Message(*_tuple(each.id))._replace(context=each.context)
                flags = frozenset({SENT, "fuzzy"} & each.flags)
                notes = tuple(each.user_comments)
                self.entries[message.key] = Entry(message, _tuple(each.string), flags, notes)

    def update(self, source: Source) -> None:
        """Adds what is new and drops what is unused."""
        old, self.entries = self.entries, {}
        for key, message in source.for_language(self.code).items():
            entry = old[key] if key in old and old[key].message == message else Entry(message)
            flags = entry.flags - {SENT} | ({SENT} if key in source.sent else set())
            self.entries[key] = Entry(message, entry.forms, flags, entry.notes)

    def fill(self, key: str, translation: str | list[str]) -> None:
        if key not in self.entries:
            raise click.ClickException(f"{self.path.name} has no use for {key!r}.")
        old = self.entries[key]
        entry = Entry(old.message, _tuple(translation), old.flags - {"fuzzy"}, old.notes)
        if fault := self._misfit(entry):
            raise click.ClickException(f"{self.path.name}: {key!r} {fault}.")
        self.entries[key] = entry

    def faults(self, source: Source) -> Iterator[str]:
        wanted = source.for_language(self.code)
        for key in sorted(wanted.keys() | self.entries.keys()):
            entry = self.entries.get(key)
            if key not in wanted:
                fault = "is unused"
            elif entry is None or not entry.done:
                fault = "is not translated"
            elif entry.message != wanted[key] or (SENT in entry.flags) != (key in source.sent):
                fault = "is out of date: run `scripts/translate update`"
            else:
                fault = self._misfit(entry)
            if fault:
                yield f"{self.path.name}: {key!r} {fault}"

    def write(self) -> None:
        catalogue = Catalog(self.code)
        catalogue.mime_headers = [("Plural-Forms", self._plurals)]
        for _, entry in sorted(self.entries.items()):
            text, plural, context = entry.message
            forms = entry.forms or ("",)
            both = ((text, plural), forms) if plural else (text, forms[0])
            added = catalogue.add(*both, context=context, user_comments=entry.notes)
            added.flags = set(entry.flags)
        body = BytesIO()
        write_po(body, catalogue, width=0, omit_header=True)
        name = Locale.parse(self.code).english_name
        header = _HEADER.format(name=name, code=self.code, plurals=self._plurals)
        self.path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")

    def _misfit(self, entry: Entry) -> str:
        text, plural, _ = entry.message
        expected = self._forms if plural else 1
        if len(entry.forms) != expected:
            return f"needs {expected} forms, and has {len(entry.forms)}"
        one, many = _placeholders(text), _placeholders(plural or text)
        # A form for one count alone may spell it out.
        needed, allowed = (one & many - {"{n}"}, one | many | {"{n}"}) if plural else (one, one)
        for form in entry.forms:
            least = many if form is entry.forms[-1] else needed
            if not least <= _placeholders(form) <= allowed:
                return f"needs the placeholders {sorted(least)}, and has {form!r}"
        return ""


def _tuple(texts: str | list[str] | tuple[str, ...]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)


def _placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{\w+\}|[{}]", text))


def _calls(path: Path, names: set[str]) -> Iterator[ast.Call]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in names:
            yield node


def _phrases_in(path: Path) -> Iterator[Message | NotLiteral]:
    if b"phrases import" not in path.read_bytes():
        return
    for call in _calls(path, {"t", "tn"}):
        match ast.unparse(call.func), call.args:
            case "t", [ast.Constant(str(text))]:
                yield Message(text)
            case "tn", [ast.Constant(str(text)), ast.Constant(str(plural)), _]:
                yield Message(text, plural)
            case _:
                yield NotLiteral(ast.unparse(call))


def _updated(root: Path, *new: str) -> dict[str, PoFile]:
    paths = {*root.glob("locales/*.po"), *(root / f"locales/{code}.po" for code in new)}
    source, files = Source.read(root), {path.stem: PoFile(path) for path in sorted(paths)}
    for file in files.values():
        file.update(source)
    return files


@click.group(help=__doc__)
@click.option("--root", type=Path, default=Path(__file__).resolve().parent.parent, hidden=True)
@click.pass_context
def main(context: click.Context, root: Path) -> None:
    context.obj = root


@main.command()
@click.argument("new", nargs=-1)
@click.pass_obj
def update(root: Path, new: tuple[str, ...]) -> None:
    """Add new sentences, drop unused ones, and start a file for each NEW language."""
    for file in _updated(root, *new).values():
        file.write()


@main.command()
@click.argument("language", required=False)
@click.pass_obj
def missing(root: Path, language: str | None) -> None:
    """Print, as JSON for `fill`, the English that LANGUAGE or any language has yet to translate."""
    wanted = {
        key: [entry.message.text, entry.message.plural] if entry.message.plural else ""
        for code, file in _updated(root).items()
        for key, entry in file.entries.items()
        if language in (None, code) and not entry.done
    }
    click.echo(json.dumps(wanted, ensure_ascii=False, indent=1))


@main.command()
@click.argument("translations", type=click.File(encoding="utf-8"))
@click.argument("language", required=False)
@click.pass_obj
def fill(root: Path, translations: TextIO, language: str | None) -> None:
    """Update, and take in JSON: {key: text or [forms]}, or with no LANGUAGE, {key: {"de": ...}}."""
    files = _updated(root)
    for key, given in json.load(translations).items():
        if not (language or isinstance(given, dict)):
            raise click.ClickException(f"Name the language of {key!r}.")
        for code, translation in ({language: given} if language else given).items():
            if code not in files:
                raise click.ClickException(f"There is no locales/{code}.po.")
            files[code].fill(key, translation)
    for file in files.values():
        file.write()


@main.command()
@click.pass_obj
def check(root: Path) -> None:
    """Fail on a missing, unused or non-literal key, a wrong placeholder or an unmarked refusal."""
    source = Source.read(root)
    files = map(PoFile, sorted(root.glob("locales/*.po")))
    in_files = [fault for file in files for fault in file.faults(source)]
    if faults := [*source.faults, *unmarked_refusals(root), *in_files]:
        raise click.ClickException("\n".join(["See docs/languages.md.", *faults]))


@main.command()
@click.pass_obj
def unmarked(root: Path) -> None:
    """List the server's refusals that have no key, and so are shown in English."""
    for refusal in unmarked_refusals(root):
        click.echo(refusal)


@main.command()
@click.argument("paths", nargs=3, type=Path, metavar="BASE OURS THEIRS")
def merge(paths: tuple[Path, Path, Path]) -> None:
    """Merge entry by entry into OURS, as git's driver. Where both changed one, OURS stands."""
    base, ours, theirs = map(PoFile, paths)
    for key in base.entries.keys() | theirs.entries.keys():
        old, mine, other = (file.entries.get(key) for file in (base, ours, theirs))
        if other is None and mine == old:
            del ours.entries[key]
        elif other and other != old and (mine is None or mine == old or not mine.done):
            ours.entries[key] = other
    ours.write()


if __name__ == "__main__":
    main(prog_name="scripts/translate")
