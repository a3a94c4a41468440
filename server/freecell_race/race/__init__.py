"""Rooms and races as pure logic: a whole evening can be played with no socket and no sleep."""
