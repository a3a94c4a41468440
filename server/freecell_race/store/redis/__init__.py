"""Reaching Redis, alone, behind Sentinels or as a Cluster. Nothing here knows the game."""
