"""The file that `--refused-words` names."""

from pathlib import Path

from .race.wording.word_list import WordList


def read_word_file(path: str) -> WordList:
    try:
        words = WordList(Path(path).expanduser().read_text("utf-8-sig", errors="replace"))
    except OSError as error:
        raise ValueError(f"Cannot read {path}: {error.strerror}.") from None
    if words.is_empty:
        raise ValueError(f"{path} has no words to refuse.")
    return words
