"""How a recovery key is written, and how it is found in what someone typed or pasted."""

import base64
import re
import secrets
import unicodedata

_LENGTH = 24
_MOST_READ = 500
_MOST_READINGS = 10
_LOOK_ALIKES = str.maketrans("018", "OIB")


def new_key() -> str:
    return base64.b32encode(secrets.token_bytes(_LENGTH * 5 // 8)).decode()


def grouped(key: str) -> str:
    return "-".join(re.findall("....", key))


def keys_in(text: str) -> list[str]:
    """Each run of words that is as long as a key, so a label or a note around it does no harm."""
    plain = unicodedata.normalize("NFKD", text[:_MOST_READ]).upper().translate(_LOOK_ALIKES)
    words = re.findall("[A-Z0-9]+", plain)
    readings = []
    for first in range(len(words)):
        letters = ""
        for word in words[first : first + _LENGTH]:
            letters += word
            if len(letters) == _LENGTH:
                readings.append(letters)
    return readings[:_MOST_READINGS]
