#!lua
-- Replaces a string, or an item of a list, if it is still as it was read. Returns whether it did.
local key, old, new = KEYS[1], ARGV[1], ARGV[2]

if redis.call('TYPE', key).ok == 'list' then
  local position = redis.call('LPOS', key, old)
  if not position then return 0 end
  redis.call('LSET', key, position, new)
else
  if redis.call('GET', key) ~= old then return 0 end
  redis.call('SET', key, new, 'KEEPTTL')
end
return 1
