#!lua
-- One partition's rooms whose deadline has passed, and its races that are on no leaderboard yet.
-- It is refused while Redis is full, which therefore counts as an outage.
local deadlines, unrecorded, pulse = unpack(KEYS)
local most, now = ARGV[1], now_ms()

if redis.call('EXISTS', deadlines) == 1 then
  beat(pulse, deadlines, now)
end

return {
  redis.call('ZRANGE', deadlines, '-inf', now, 'BYSCORE', 'LIMIT', 0, most),
  redis.call('ZRANGE', unrecorded, 0, most - 1),
}
