#!lua flags=no-writes
-- One partition's rooms whose deadline has passed, and its races that are on no leaderboard yet.
local deadlines, unrecorded = unpack(KEYS)
local most = ARGV[1]

return {
  redis.call('ZRANGE', deadlines, '-inf', now_ms(), 'BYSCORE', 'LIMIT', 0, most),
  redis.call('ZRANGE', unrecorded, 0, most - 1),
}
