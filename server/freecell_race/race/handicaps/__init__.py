"""Making a race close between unequal players."""
