"""Which core runs what, and what a process has used."""

import os
import platform
import re
import resource
from pathlib import Path

_CORES = sorted(os.sched_getaffinity(0))[:2]
"""One, in a child of the load generator."""
SERVER_CORE, LOAD_CORE = _CORES[0], _CORES[-1]
ON_SERVER_CORE = ["taskset", "--cpu-list", str(SERVER_CORE)]

_DESCRIPTION = f"{os.cpu_count()} cores, Linux, Python {platform.python_version()}"


def prepare() -> None:
    """Keep to our own core, and allow ourselves and our children thousands of sockets."""
    assert SERVER_CORE != LOAD_CORE, "The benchmarks need two cores"
    os.sched_setaffinity(0, {LOAD_CORE})
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def describe() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{model[1] if model else platform.machine()}, {_DESCRIPTION}"


def cpu_seconds(pid: int) -> float:
    """User and system time, of all the process's threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def server_core_seconds() -> float:
    """All that the server's core has worked for any process, and what its host took from it."""
    row = re.search(rf"^cpu{SERVER_CORE} (.*)", Path("/proc/stat").read_text(), re.MULTILINE)
    assert row
    user, nice, system, _idle, _waiting, irq, softirq, stolen = map(int, row[1].split()[:8])
    return (user + nice + system + irq + softirq + stolen) / os.sysconf("SC_CLK_TCK")


def resident_kb(pid: int) -> int:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * resource.getpagesize() // 1024
