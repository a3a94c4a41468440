"""Reading JSON that a stranger sent."""

from typing import TypeVar

import msgspec

from ..race.refusal import Refusal, technical

T = TypeVar("T")

_MAX_DETAIL = 200


def decode(decoder: msgspec.json.Decoder[T], data: str | bytes) -> T:
    """The decoded value, or a `Refusal` that says what is wrong with it."""
    try:
        return decoder.decode(data)
    except msgspec.ValidationError as error:
        raise Refusal(
            "malformed", technical(f"That is not valid: {str(error)[:_MAX_DETAIL]}")
        ) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(
            "not_json", technical(f"That is not JSON text: {str(error)[:_MAX_DETAIL]}")
        ) from None
    except RecursionError:
        raise Refusal("malformed", technical("That JSON is nested too deeply.")) from None
