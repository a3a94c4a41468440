"""The one way that the server says no."""


class Refusal(Exception):
    """A request that changed nothing, with a code for programs and a sentence for people."""

    def __init__(self, code: str, message: str, *, reason: str | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.reason = reason
        """Narrows the code down, where it has several causes."""

    def __str__(self) -> str:
        return self.message
