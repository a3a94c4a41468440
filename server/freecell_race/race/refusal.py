"""The one way that the server says no."""

from ..phrases import Params, Phrase, key_and_params, shown_as, t


class Refusal(Exception):
    """A request that changed nothing, with a code for programs and a sentence for people.

    A message from `phrases.t` supplies the `key` and `params` by which a browser translates it.
    """

    def __init__(
        self,
        code: str,
        message: str,
        *,
        reason: str | None = None,
        key: str | None = None,
        params: Params | None = None,
    ) -> None:
        super().__init__(code, str(message))
        self.code = code
        self.message = str(message)
        self.key, self.params = (key, params) if key else key_and_params(message)
        self.reason = reason
        """Narrows the code down, where it has several causes."""

    @property
    def phrase(self) -> str:
        """Gives the message with its key, for the server to translate."""
        if self.key is None:
            return self.message
        phrase = Phrase(self.message)
        phrase.key, phrase.params = self.key, self.params or {}
        return phrase

    def __str__(self) -> str:
        return self.message


def technical(detail: str) -> Phrase:
    """Marks a message for programmers. Other languages say only that the request was wrong."""
    return shown_as(detail, t("The server could not understand that request."))
