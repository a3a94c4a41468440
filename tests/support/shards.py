"""Reading the counters of a Cluster's nodes, and moving its slots."""

from redis.crc import key_slot


def master_of(nodes, key):
    slot = key_slot(key.encode())
    shares = nodes[0].ask("CLUSTER", "SLOTS")
    port = next(master[1] for first, last, master, *_ in shares if first <= slot <= last)
    return next(node for node in nodes if node.port == port)


def calls(node, command):
    return node.client.info("commandstats").get(f"cmdstat_{command}", {}).get("calls", 0)


def passed_on(node, kind):
    """Counts the messages of a kind that other nodes have sent to this one."""
    counters = dict(line.split(b":") for line in node.ask("CLUSTER", "INFO").split())
    return int(counters.get(f"cluster_stats_messages_{kind}_received".encode(), 0))


def listeners(node, channel):
    return node.ask("PUBSUB", "SHARDNUMSUB", channel)[1]


def move_slot(key, source, target, nodes):
    """Moves a key's slot as `redis-cli --cluster reshard` would."""
    slot, target_id = key_slot(key.encode()), target.ask("CLUSTER", "MYID")
    target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", source.ask("CLUSTER", "MYID"))
    source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
    while found := source.ask("CLUSTER", "GETKEYSINSLOT", slot, 100):
        source.ask("MIGRATE", "127.0.0.1", target.port, "", 0, 5000, "KEYS", *found)
    for node in dict.fromkeys([target, source, *nodes]):
        node.ask("CLUSTER", "SETSLOT", slot, "NODE", target_id)


async def sees(spectator, race, moves):
    """Waits until a spectator has the first racer's moves."""
    await spectator.until(lambda: spectator.game_of(race.players[0].id).moves == moves)
