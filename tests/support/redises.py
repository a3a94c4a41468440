"""Real Redis servers on loopback: alone, behind a Sentinel, or as a Cluster."""

import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise

import redis

from freecell_race.store.local.program import fetched_redis, find_redis
from tests.support.programs import need

PASSWORD, QUOTED_PASSWORD = "hunter2/@#", "hunter2%2F%40%23"
SERVICE = "races"

_OPENSSL = """
[req]
distinguished_name = name
[name]
[authority]
basicConstraints = critical, CA:true
keyUsage = critical, keyCertSign
subjectKeyIdentifier = hash
[server]
subjectAltName = IP:127.0.0.1
authorityKeyIdentifier = keyid
"""


@cache
def program(version):
    """The `installed` Redis if the machine has one, or the `newest` that the product fetches."""
    return {"installed": find_redis, "newest": fetched_redis}[version](print)


def wait_for(probe):
    give_up = time.monotonic() + 60
    while True:
        with suppress(redis.RedisError):
            if value := probe():
                return value
        assert time.monotonic() < give_up, "Redis never got there"
        time.sleep(0.02)


@cache
def _ports():
    """Below the range that the system hands to outgoing connections, and apart for each process."""
    return iter(range(10_000 + os.getpid() % 200 * 100, 32_000))


def free_port():
    for port in _ports():
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No port is free")


def certificates(folder):
    """Makes ca.pem, and redis.pem with redis.key, which it has signed for 127.0.0.1."""
    need("openssl", "openssl")
    (folder / "openssl.cnf").write_text(_OPENSSL)
    new = "req -config openssl.cnf -newkey rsa:2048 -nodes"
    for command in (
        f"{new} -x509 -extensions authority -subj /CN=authority -keyout ca.key -out ca.pem",
        f"{new} -subj /CN=redis -keyout redis.key -out redis.csr",
        "x509 -req -in redis.csr -CA ca.pem -CAkey ca.key -set_serial 2 -sha256 -out redis.pem "
        "-extfile openssl.cnf -extensions server",
    ):
        subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True)
    return folder


class Process:
    """One redis-server. `client` is the test's own way in."""

    def __init__(self, folder, version, *lines, password=None, tls=None, sentinel=False):
        self.port = free_port()
        self.host = f"127.0.0.1:{self.port}"
        self.folder = folder / str(self.port)
        self.folder.mkdir()
        lines = ["bind 127.0.0.1", f"port {0 if tls else self.port}", *lines]
        lines += [] if sentinel else ['save ""', "repl-diskless-sync-delay 0"]
        lines += [f"requirepass {password}", f"masterauth {password}"] if password else []
        if tls:
            lines += [f"tls-port {self.port}", "tls-replication yes", "tls-cluster yes"]
            lines += [f'tls-cert-file "{tls}/redis.pem"', f'tls-key-file "{tls}/redis.key"']
            lines += [f'tls-ca-cert-file "{tls}/ca.pem"', "tls-auth-clients optional"]
        (self.folder / "redis.conf").write_text("\n".join(lines))
        self._command = [program(version), "redis.conf", *["--sentinel"] * sentinel]
        secure = {"ssl": True, "ssl_ca_certs": f"{tls}/ca.pem"} if tls else {}
        self.client = redis.Redis(
            "127.0.0.1", self.port, password=password, protocol=2, retry=None, **secure
        )

    def __enter__(self):
        log = self.folder / "log"
        with log.open("w") as output:
            # SIGXFSZ stays ignored, so that a limit on file sizes acts as a full disk does.
            self.process = subprocess.Popen(
                self._command, cwd=self.folder, stdout=output, stderr=output, restore_signals=False
            )
        wait_for(lambda: self.process.poll() is not None or self.client.ping())
        assert self.process.poll() is None, log.read_text()
        return self

    def __exit__(self, *_):
        self.client.close()
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def ask(self, *command):
        return self.client.execute_command(*command)


@dataclass
class SetUp:
    url: str
    nodes: list
    """Behind a Sentinel, the master and then its replica."""
    sentinel: Process | None = None


def _url(form, hosts, path="", password=None, tls=None):
    scheme = f"redis{'s' * bool(tls)}{form}"
    login = f":{QUOTED_PASSWORD}@" if password else ""
    return f"{scheme}://{login}{hosts}{path}" + (f"?ssl_ca_certs={tls}/ca.pem" if tls else "")


@contextmanager
def single(folder, version, *lines, **security):
    with Process(folder, version, *lines, **security) as node:
        yield SetUp(_url("", node.host, **security), [node])


@contextmanager
def sentinel(folder, version, **security):
    """The URL's first Sentinel is dead, as one may be."""
    with ExitStack() as stack:
        master = stack.enter_context(Process(folder, version, **security))
        following = f"replicaof 127.0.0.1 {master.port}"
        replica = stack.enter_context(Process(folder, version, following, **security))
        wait_for(lambda: replica.client.info()["master_link_status"] == "up")
        lines = [
            f"sentinel monitor {SERVICE} 127.0.0.1 {master.port} 1",
            # Longer than any test, so that a slow machine causes no failover of its own.
            f"sentinel down-after-milliseconds {SERVICE} 600000",
        ]
        if security.get("password"):
            lines.append(f"sentinel auth-pass {SERVICE} {PASSWORD}")
        watcher = stack.enter_context(Process(folder, version, *lines, sentinel=True, **security))
        wait_for(lambda: any(x["master-port"] for x in watcher.client.sentinel_slaves(SERVICE)))
        dead = stack.enter_context(socket.socket())
        dead.bind(("127.0.0.1", 0))
        hosts = f"127.0.0.1:{dead.getsockname()[1]},{watcher.host}"
        yield SetUp(_url("+sentinel", hosts, f"/{SERVICE}", **security), [master, replica], watcher)


@contextmanager
def cluster(folder, version, *, spare=False, **security):
    """Three masters, and perhaps a node with no slots. The URL names only the first."""
    with ExitStack() as stack:
        buses = [free_port() for _ in range(3 + spare)]
        nodes = [
            stack.enter_context(
                Process(folder, version, "cluster-enabled yes", f"cluster-port {bus}", **security)
            )
            for bus in buses
        ]
        join(nodes, buses)
        yield SetUp(_url("", nodes[0].host, **security), nodes)


def join(nodes, buses):
    """Makes a Cluster in which the first three nodes share the slots."""
    shares = pairwise([0, 5461, 10922, 16384])
    for epoch, (node, (first, end)) in enumerate(zip(nodes[:3], shares, strict=True), 1):
        node.ask("CLUSTER", "SET-CONFIG-EPOCH", epoch)
        node.ask("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
    for (a, _), (b, bus) in combinations(zip(nodes, buses, strict=True), 2):
        a.ask("CLUSTER", "MEET", "127.0.0.1", b.port, bus)
    wait_for(lambda: all(b"cluster_state:ok" in x.ask("CLUSTER", "INFO") for x in nodes))


def contents(*clients):
    """Every key on these servers, with its expiry and its value."""
    readers = {
        b"string": lambda client, key: client.get(key),
        b"hash": lambda client, key: client.hgetall(key),
        b"list": lambda client, key: client.lrange(key, 0, -1),
        b"set": lambda client, key: client.smembers(key),
        b"zset": lambda client, key: client.zrange(key, 0, -1, withscores=True),
        b"stream": lambda client, key: (
            client.xrange(key),
            client.xinfo_stream(key)["last-generated-id"],
        ),
    }
    return {
        key: (client.pexpiretime(key), readers[client.type(key)](client, key))
        for client in clients
        for key in client.scan_iter(count=1000)
    }
