"""Following a room's updates, and telling each socket what it may know of them."""
