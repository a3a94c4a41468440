#!lua
-- Holds a place in a quick match for a player on their way to it. Returns whether there was one.
-- After the first three arguments come the ids of those who have a seat.
local tickets, player, seats, keep_ms = KEYS[1], ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local now = now_ms()

redis.call('ZREMRANGEBYSCORE', tickets, 0, now)
local taken, has_place = redis.call('ZCARD', tickets), redis.call('ZSCORE', tickets, player)
for i = 4, #ARGV do
  has_place = has_place or ARGV[i] == player
  if not redis.call('ZSCORE', tickets, ARGV[i]) then
    taken = taken + 1
  end
end
if taken >= seats and not has_place then
  return 0
end
redis.call('ZADD', tickets, now + keep_ms, player)
redis.call('PEXPIRE', tickets, keep_ms)
return 1
