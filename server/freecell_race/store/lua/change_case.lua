#!lua flags=allow-oom
-- Replaces a case of reports if it is still as it was read. An empty value stands for none.
-- Returns whether it did. Cases are bounded, and a deletion must work when memory is full.
local key, field, old, new = KEYS[1], unpack(ARGV)

if (redis.call('HGET', key, field) or '') ~= old then
  return 0
end
if new == '' then
  redis.call('HDEL', key, field)
else
  redis.call('HSET', key, field, new)
end
return 1
