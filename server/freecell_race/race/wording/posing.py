"""Names that could pass for whoever runs the server."""

import regex

from .readings import Reading, plain_reading, readings, without_accents


def _blurred(word: str) -> str:
    """Drops the differences that a glance misses."""
    return without_accents(word).replace("rn", "m").replace("l", "i")


def _listed(words: str) -> frozenset[str]:
    return frozenset(_blurred("".join(plain_reading(word))) for word in words.split())


_TITLES = _listed("""
    admin admins administrator administrators administration sysadmin siteadmin sysop webmaster
    moderator moderators moderation administratorin administratoren moderatorin moderatoren
    administrador administradora administradores administración administração
    moderador moderadora moderadores moderación moderação
    administrateur administratrice administrateurs modérateur modératrice modérateurs
""")
"""Refused wherever they stand as a word."""

_JAPANESE_TITLES = _listed("管理者 管理人 運営 モデレーター モデレータ アドミン")
"""Refused anywhere."""

_OFFICES = _listed("""
    system operator server staff support official mod mods
    betreiber betreiberin offiziell systemnachricht sistema operador operadora servidor soporte
    suporte oficial système opérateur opératrice serveur officiel modo
    システム オペレーター サーバー スタッフ サポート 公式
""")
"""Everyday words, refused only alone or with `_TRIMMINGS`: a "Solar System" poses as nobody."""

_TRIMMINGS = _listed("""
    freecell freecellrace site team message notice bot the der die das el la le les o a de del do du
    equipo équipe equipe mensaje mensagem フリーセル チーム メッセージ
""")


def _any_of(words: frozenset[str]) -> str:
    return f"(?:{'|'.join(sorted(words))})"


_OFFICIAL = regex.compile(
    rf"{_any_of(_TRIMMINGS)}*{_any_of(_TITLES | _OFFICES)}{_any_of(_TRIMMINGS | _OFFICES)}*"
)
_SHORTEST_JOINED = 6
"""Below this, trimmings and an office spell ordinary names, like "Moda"."""


def poses_as_operator(name: str) -> bool:
    return any(map(_poses, readings(name)))


def _poses(reading: Reading) -> bool:
    words = [_blurred(word) for word in reading]
    joined = regex.sub(r"[\d\p{So}]", "", "".join(words))
    return (
        not _TITLES.isdisjoint(words)
        or any(title in joined for title in _JAPANESE_TITLES)
        or joined in _TITLES | _OFFICES
        or (len(joined) >= _SHORTEST_JOINED and _OFFICIAL.fullmatch(joined) is not None)
    )
