"""Joins a page's modules into one script, with another for each `import()` that it may reach."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .javascript import Module, Unsupported
from .languages import Language
from .messages import Message, messages_in

CATALOGUE = "i18n/catalogue.js"


@dataclass(frozen=True)
class File:
    path: str
    body: bytes

    @property
    def address(self) -> str:
        """Its address relative to the app's root, which changes only when its content does."""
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

    def messages(paths: Iterable[str]) -> set[Message]:
        found = (each for path in paths for each in messages_in(read(path).function))
        return {each for each in found if isinstance(each, Message)}

    def script(name: str, paths: list[str], said: set[Message], **more: object) -> File:
        modules = ",\n".join(f"{json.dumps(path)}:{read(path).function}" for path in paths)
        data = {"entries": language.entries(said), **more}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
        body = f"export default{{modules:{{\n{modules}}},\n{text[1:]}"
        return File(f"{folder}/{name}.{language.code}.js", body.encode())

    folder = entry.rpartition("/")[0]
    first = list(dict.fromkeys([CATALOGUE, *reached(entry, read, late=False)]))
    said_first = messages(first) | set(language.sent)
    late = {each for path in reached(entry, read, late=True) for each in read(path).late_imports}
    chunks = {}
    for target in sorted(late.difference(first)):
        paths = [path for path in reached(target, read, late=False) if path not in first]
        name = target.removeprefix(f"{folder}/").removesuffix(".js").replace("/", "-")
        chunks[target] = script(name, paths, messages(paths) - said_first)
    addresses = {target: chunk.address for target, chunk in chunks.items()}
    return [script("page", first, said_first, entry=entry, chunks=addresses), *chunks.values()]
