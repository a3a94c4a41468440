"""Compressing the JSON that is kept for each race, which stays open to new fields."""

import zlib

_COMMON = (
    b'{"unrated":"chosen_deal","players":[{"player":"","boards":["rating","wins","time","moves",'
    b'"streak"],"records":["time","moves"],"rating":{"before":1500,"after":15,"provisional":true}},'
    b'"provisional":false}}],"skills":[[25.0,8.333333333333334,0],{"race":"","deal":1,"ended_at":1,'
    b'"scores":[{"player":"","name":"","bot":false,"place":1,"outcome":"timed_out","time_ms":null,'
    b'"points":1,"status":"resigned"}],"excused":[],"variant":"klondike_1","cells":0}{"id":"",'
    b'"room":"","deal":1,"settings":{"variant":"freecell","cells":4,"deal":null,"difficulty":null,'
    b'"autoplay":true,"undo":true,"seats":12,"countdown":5,"time_limit":900,"grace":300,'
    b'"boards":"open","hints":false,"rounds":1,"name":null,"listed":false,"ranking":"progress"},'
    b'"counts":"all","starts_at":1,"ended_at":1,"cut_short":false,"results":[{"player":"",'
    b'"name":"","place":1,"outcome":"finished","home":52,"moves":1,"undos":0,"time_ms":1,'
    b'"too_fast":false,"hints":0,"bot":false,"excused":false,"forfeited":false,'
    b'"status":"finished","ended_ms":1,"late":false,"progress":100,"emblem":1,"handicap":null,'
    b'"wait_ms":0}],"day":null,"challenge":null,"steps":{},"replay_gone":false}'
)
"""zlib's preset dictionary. Stored data cannot be read without it, so it never changes."""

_ZLIB_START = b"x"
"""No JSON starts like this."""


def deflate(json: bytes) -> bytes:
    compressor = zlib.compressobj(zdict=_COMMON)
    return compressor.compress(json) + compressor.flush()


def is_deflated(stored: bytes) -> bool:
    return stored.startswith(_ZLIB_START)


def inflate(stored: bytes) -> bytes:
    """Returns the JSON, whether or not it was stored deflated."""
    return zlib.decompressobj(zdict=_COMMON).decompress(stored) if is_deflated(stored) else stored
