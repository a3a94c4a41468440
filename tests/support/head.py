"""Reading a page's head as a browser or a chat app would."""

from html.parser import HTMLParser

import httpx


class _Head(HTMLParser):
    def __init__(self):
        super().__init__()
        self.meta = {}

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "meta" and "content" in given:
            self.meta[given.get("name") or given["property"]] = given["content"]


def meta(server, path="/", **headers):
    page = httpx.get(server.url + path, headers=headers, timeout=30).raise_for_status()
    head = _Head()
    head.feed(page.text)
    return head.meta
