#!lua
-- Sets a field of a challenge unless it is set, and returns the value that stands. A new challenge
-- gets its expiry in the same step.
local challenge, field, value, expires_at = KEYS[1], unpack(ARGV)

local is_new = redis.call('EXISTS', challenge) == 0
redis.call('HSETNX', challenge, field, value)
if is_new then
  redis.call('PEXPIREAT', challenge, expires_at)
end
return redis.call('HGET', challenge, field)
