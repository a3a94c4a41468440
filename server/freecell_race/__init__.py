"""Race your friends on the same FreeCell deal."""
