"""Whatever happens between two writes of a sweep, each socket gets its messages once, in order."""

from itertools import count

from hypothesis import given
from hypothesis import strategies as st

from freecell_race.hub.fanout.shared_wire import Branch, SharedWire

EVENTS = ["to all", "to one", "arrive", "leave", "write", "write", "write"]


class Socket:
    def __init__(self):
        self.got, self.owed = [], []

    def send_text(self, *payloads):
        self.got += payloads


@given(st.lists(st.tuples(st.sampled_from(EVENTS), st.integers(0, 9)), min_size=20, max_size=80))
def test_each_socket_gets_what_was_sent_while_it_was_there(events):
    shared, payloads = SharedWire(lambda: None), (b"%d" % n for n in count())
    everyone, here, sweep = [], {}, iter(())
    for event, pick in events:
        socket = list(here)[pick % len(here)] if here else None
        if event == "to all":
            shared.send_text(payload := next(payloads))
            for each in here:
                each.owed.append(payload)
        elif event == "arrive":
            everyone.append(Socket())
            here[everyone[-1]] = Branch(shared, everyone[-1])
        elif event == "write" and next(sweep, "done") == "done":
            sweep = shared.sweep()
        elif event == "to one" and socket:
            socket.owed.append(next(payloads))
            here[socket].send_text(socket.owed[-1])
        elif event == "leave" and socket:
            assert here.pop(socket).cut() is socket
    list(sweep)
    list(shared.sweep())
    assert [each.got for each in everyone] == [each.owed for each in everyone]
