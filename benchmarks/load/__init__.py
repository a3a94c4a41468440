"""The load that benchmarks/versus.py and benchmarks/crowds.py put on a server. Linux only."""
