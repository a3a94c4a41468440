"""What this server refuses: names that pose as its operator, and whatever they have ruled out.

The rules judge what a player submits. What is already stored loads and stays as it is.
"""

from collections.abc import Mapping
from typing import Any

from ..config import Config
from ..phrases import t
from ..race.refusal import Refusal
from ..race.settings import MAX_ROOM_NAME, Settings
from ..race.text import clean_name, clean_text
from ..race.wording.posing import poses_as_operator


class HouseRules:
    def __init__(self, config: Config) -> None:
        self._config = config

    def player_name(self, typed: str, current: str | None = None) -> str:
        name = clean_name(typed)
        if name != current:
            self._require_fit_name(name, "bad_name")
        return name

    def require_fit_settings(
        self, asked: Mapping[str, Any], current: Settings | None = None
    ) -> None:
        """Judges the name and the listing among a request's settings, where they are new."""
        if self._config.no_listing and asked.get("listed") and not (current and current.listed):
            raise Refusal("switched_off", t("This server does not list rooms."))
        if isinstance(typed := asked.get("name"), str) and typed.strip():
            name = clean_text(typed, "room name", MAX_ROOM_NAME)
            if current is None or name != current.name:
                self._require_fit_name(name, "bad_room_name")

    def require_fit_words(self, text: str, code: str) -> None:
        if self._config.refused_words and self._config.refused_words.finds(text):
            raise Refusal(code, t("That has a word that this server does not allow."))

    def require_chat(self) -> None:
        if self._config.no_chat:
            raise Refusal("switched_off", t("This server has no chat."))

    def require_quick_match(self) -> None:
        if self._config.no_quick_match:
            raise Refusal("switched_off", t("This server has no quick match."))

    def _require_fit_name(self, name: str, code: str) -> None:
        if poses_as_operator(name):
            raise Refusal(
                code, t("That name could pass for whoever runs this server. Choose another.")
            )
        self.require_fit_words(name, code)
