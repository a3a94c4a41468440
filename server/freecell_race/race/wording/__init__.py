"""Judging names and chat by how they read, however they are spelled."""
