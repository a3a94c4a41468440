#!lua
-- Replaces a hash's field if it is still the one that was read, or gone. Returns the value that stands.
local key, field, expected, new = KEYS[1], unpack(ARGV)
local current = redis.call('HGET', key, field)
if current and current ~= expected then
  return current
end
redis.call('HSET', key, field, new)
return new
