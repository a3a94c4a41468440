#!lua
-- Notes that a player spent a span of time on a race. Returns 0 if another race has any of it.
local key = KEYS[1]
local race, from, to, keep_ms = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])

local span = ARGV[2] .. ' ' .. race
if redis.call('ZSCORE', key, span) then
  return 1
end
for _, other in ipairs(redis.call('ZRANGE', key, '(' .. ARGV[2], '+inf', 'BYSCORE')) do
  if tonumber(other:match('^%d+')) < to then
    return 0
  end
end
redis.call('ZREMRANGEBYSCORE', key, '-inf', from - keep_ms)
redis.call('ZADD', key, ARGV[3], span)
redis.call('PEXPIRE', key, keep_ms)
return 1
