#!lua
-- Gives a player's attempt its room, unless it has ended or another room has replaced the one that
-- was read. Returns the room that stands, or false for an attempt that has ended.
local challenge, rooms = unpack(KEYS)
local attempt, expected, new, expires_at = unpack(ARGV)

if redis.call('HEXISTS', challenge, 'run:' .. attempt) == 1 then
  return false
end
local current = redis.call('HGET', rooms, attempt)
if current and current ~= expected then
  return current
end
redis.call('HSET', rooms, attempt, new)
redis.call('PEXPIREAT', rooms, expires_at)
return new
