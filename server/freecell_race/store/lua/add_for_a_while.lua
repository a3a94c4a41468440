#!lua flags=allow-oom
-- Adds a member to a sorted set, scored by when it lapses, and drops those that have lapsed.
-- The operator's way in depends on it, so it also works when memory is full.
local key, member, now, life_ms = KEYS[1], unpack(ARGV)

redis.call('ZREMRANGEBYSCORE', key, 0, now)
redis.call('ZADD', key, now + life_ms, member)
redis.call('PEXPIRE', key, life_ms)
