#!lua
-- Counts uses in a rate limit's window. Returns the milliseconds to wait, or 0 if one is allowed.
local key, most, window_ms, uses = KEYS[1], tonumber(ARGV[1]), ARGV[2], tonumber(ARGV[3])

if tonumber(redis.call('GET', key) or 0) >= most then
  return math.max(1, redis.call('PTTL', key))
end
if uses > 0 then
  redis.call('INCRBY', key, uses)
  redis.call('PEXPIRE', key, window_ms, 'NX')
end
return 0
