#!lua
-- Leases one partition's due jobs. A job's score is when it is next free, so it names the lease too.
local queue, work = unpack(KEYS)
local now = now_ms()
local claimed, free_at = {}, now + ARGV[2]

for _, id in ipairs(redis.call('ZRANGE', queue, '-inf', now, 'BYSCORE', 'LIMIT', 0, ARGV[1])) do
  redis.call('ZADD', queue, free_at, id)
  local tries = redis.call('HINCRBY', work, 'tries:' .. id, 1)
  table.insert(claimed, { id, redis.call('HGET', work, id), tries, free_at })
end
return claimed
