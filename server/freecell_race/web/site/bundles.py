"""Joins a page's modules into one script, and what `import()` may reach into chunks."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .javascript import Module, Unsupported
from .languages import Language
from .messages import Message, messages_in, with_translations

CATALOGUE = "i18n/catalogue.js"
SMALLEST_SHARED_CHUNK = 4_000
"""In characters. Less than this is cheaper to send twice than to fetch by itself."""


@dataclass(frozen=True)
class File:
    path: str
    body: bytes

    @property
    def address(self) -> str:
        """Gives its address under the app's root, which changes only when its content does."""
        return f"static/{hashlib.sha256(self.body).hexdigest()[:10]}/{self.path}"


def reached(entry: str, read: Callable[[str], Module], *, late: bool) -> list[str]:
    """Lists a module and all that it imports, each after its imports. `late` follows `import()`."""
    ordered: dict[str, None] = {}

    def visit(path: str, trail: tuple[str, ...]) -> None:
        if path in trail and not late:
            raise Unsupported(f"Imports go in a circle: {' > '.join((*trail, path))}.")
        if path not in ordered and path not in trail:
            module = read(path)
            for imported in module.imports + (module.late_imports if late else ()):
                visit(imported, (*trail, path))
            ordered[path] = None

    visit(entry, ())
    return list(ordered)


def scripts(entry: str, read: Callable[[str], Module], language: Language) -> list[File]:
    """Builds a page's script, followed by its chunks, each with the translations that it uses."""
    folder = entry.rpartition("/")[0]

    def script(name: str, paths: list[str], sent: Iterable[Message] = (), **more: object) -> File:
        code = ",\n".join(f"{json.dumps(path)}:{read(path).function}" for path in paths)
        plurals = [each for each in messages_in(code) if isinstance(each, Message) and each.plural]
        data = {"entries": language.entries([*plurals, *sent]), **more}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
        modules = with_translations(code, language.find)
        body = f"export default{{modules:{{\n{modules}}},\n{text[1:]}"
        return File(f"{folder}/{name}.{language.code}.js", body.encode())

    first = list(dict.fromkeys([CATALOGUE, *reached(entry, read, late=False)]))
    chunks: list[File] = []
    addresses: dict[str, list[str]] = {}
    for targets, paths in _chunks(entry, read, first).items():
        name = paths[-1].removeprefix(f"{folder}/").removesuffix(".js").replace("/", "-")
        chunks.append(script(name, paths))
        for target in targets:
            addresses.setdefault(target, []).append(chunks[-1].address)
    return [script("page", first, language.sent, entry=entry, chunks=addresses), *chunks]


def _chunks(
    entry: str, read: Callable[[str], Module], first: list[str]
) -> dict[tuple[str, ...], list[str]]:
    """Groups the modules that the page's script lacks by the `import()` calls that need them."""
    late = {each for path in reached(entry, read, late=True) for each in read(path).late_imports}
    needed_by: dict[str, tuple[str, ...]] = {}
    for target in sorted(late):
        for path in reached(target, read, late=False):
            if path not in first:
                needed_by[path] = (*needed_by.get(path, ()), target)
    groups: dict[tuple[str, ...], list[str]] = {}
    for path, targets in needed_by.items():
        groups.setdefault(targets, []).append(path)

    chunks: dict[tuple[str, ...], list[str]] = {}
    for targets, paths in groups.items():
        size = sum(len(read(path).function) for path in paths)
        if len(targets) == 1 or size >= SMALLEST_SHARED_CHUNK or late.intersection(paths):
            chunks.setdefault(targets, []).extend(paths)
        else:
            for target in targets:
                chunks.setdefault((target,), [])[:0] = paths
    return chunks
