"""Making, playing and reading challenges."""
