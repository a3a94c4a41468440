"""Challenges: secret deals that friends play at their own hours, into one table. All pure."""
