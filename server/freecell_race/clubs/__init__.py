"""Clubs: what a named room plans, and the seasons that add its evenings up. All of it is pure."""
