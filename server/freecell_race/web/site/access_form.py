"""The one page that a private server shows to a visitor who has no code."""

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from ...phrases import t
from ...race.refusal import Refusal
from .assets import Assets, minify_styles, policy_hash
from .templates import escaped, filled

FIELD = "code"

STYLES = ("styles/tokens.css", "styles/base.css", "styles/controls.css", "access-form.css")
_WORDS = {
    "title": t("This server is private"),
    "advice": t("Open the link that you were sent, or type the access code."),
    "label": t("Access code"),
    "enter": t("Come in"),
}


class AccessForm:
    """Holds its own styles, since no file is served without the code."""

    def __init__(self, assets: Assets) -> None:
        self._languages = assets.languages
        self._template = assets.files["access-form.html"].decode()
        self._styles = minify_styles(b"".join(assets.files[path] for path in STYLES)).decode()
        self._headers = {
            "cache-control": "no-store",
            "content-security-policy": (
                f"default-src 'none'; style-src {policy_hash(self._styles)}; img-src data:; "
                "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
            ),
        }

    def page(self, request: Request, problem: Refusal | None, status: int) -> Response:
        language = self._languages.of(request)
        texts = {name: language.say(phrase) for name, phrase in _WORDS.items()}
        texts["problem"] = language.say(problem.phrase) if problem else ""
        values = escaped({**texts, "language": language.code, "field": FIELD})
        body = filled(self._template, {**values, "styles": self._styles})
        return HTMLResponse(body, status, self._headers)
