#!lua
-- One partition's overdue rooms with their deadlines, and its races that are on no leaderboard yet.
-- It is refused while Redis is full, which therefore counts as an outage.
local deadlines, unrecorded, pulse = unpack(KEYS)
local most, overdue_ms, now = ARGV[1], ARGV[2], now_ms()

if redis.call('EXISTS', deadlines) == 1 then
  beat(pulse, deadlines, now)
end

return {
  redis.call(
    'ZRANGE', deadlines, '-inf', now - overdue_ms, 'BYSCORE', 'LIMIT', 0, most, 'WITHSCORES'),
  redis.call('ZRANGE', unrecorded, 0, most - 1),
}
