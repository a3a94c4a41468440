"""Everything that crosses the wire, as msgspec types. docs/protocol.md describes it in prose."""
