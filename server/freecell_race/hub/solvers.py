"""The first release's path to `services.solvers`."""

from ..services.solvers import MAX_WAITING, PROCESSES, Solvers

__all__ = ["MAX_WAITING", "PROCESSES", "Solvers"]
