"""A bad connection between a page and the real server."""

import asyncio
import json


class Line:
    """Carries a page's sockets. Lay it before the page loads."""

    def __init__(self):
        self.down = False
        self.losing = set()
        """Types of message that vanish, whichever way they go."""
        self.delay = 0
        """Seconds that each message takes, each way."""
        self.garble = lambda frame: frame
        self.sockets = []
        self._dead = set()

    @classmethod
    async def to(cls, page):
        line = cls()
        await page.route_web_socket("**/socket*", line._carry)
        return line

    async def cut(self):
        """Closes the socket, and refuses new ones until `down` is cleared."""
        self.down = True
        for end in self.sockets[-1]:
            await end.close()

    def go_silent(self):
        """The open socket's packets stop, and neither end is told."""
        self._dead.add(self.sockets[-1][0])

    async def _carry(self, page_end):
        if self.down:
            await page_end.close()
            return
        server_end = page_end.connect_to_server()
        self.sockets.append((page_end, server_end))

        def forward(frame, to):
            if page_end not in self._dead and json.loads(frame)["type"] not in self.losing:
                frame = self.garble(frame)
                if self.delay:
                    asyncio.get_running_loop().call_later(self.delay, to.send, frame)
                else:
                    to.send(frame)

        page_end.on_message(lambda frame: forward(frame, server_end))
        server_end.on_message(lambda frame: forward(frame, page_end))
