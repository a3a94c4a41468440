#!lua
-- Replaces a value if it is still the one that was read, or gone. Returns the value that stands.
local key, expected, new, keep_ms = KEYS[1], unpack(ARGV)

local current = redis.call('GET', key)
if current and current ~= expected then
  return current
end
redis.call('SET', key, new, 'PX', keep_ms)
return new
