#!lua
-- Counts one use in a rate limit's window. Returns the milliseconds to wait, or 0 if it is allowed.
local key, most, window_ms = KEYS[1], tonumber(ARGV[1]), ARGV[2]

if tonumber(redis.call('GET', key) or 0) >= most then
  return math.max(1, redis.call('PTTL', key))
end
redis.call('INCR', key)
redis.call('PEXPIRE', key, window_ms, 'NX')
return 0
