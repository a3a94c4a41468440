#!lua
-- Puts runs in a challenge. ARGV is pairs of an attempt and its run, and an attempt's first stands.
local challenge, rooms = unpack(KEYS)

if redis.call('EXISTS', challenge) == 0 then
  return
end
for i = 1, #ARGV, 2 do
  redis.call('HSETNX', challenge, 'run:' .. ARGV[i], ARGV[i + 1])
  redis.call('HDEL', rooms, ARGV[i])
end
redis.call('PERSIST', challenge)
