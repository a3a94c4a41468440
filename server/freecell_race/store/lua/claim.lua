#!lua flags=allow-oom
-- Gives a piece of work to one hub. Given a queue, only while the work is in it, at `score` if any.
local claim, queue = unpack(KEYS)
local holder, lease_ms, member, score = unpack(ARGV)

if queue then
  local stands = redis.call('ZSCORE', queue, member)
  if not stands or (score and tonumber(stands) ~= tonumber(score)) then
    return false
  end
end
return redis.call('SET', claim, holder, 'NX', 'PX', lease_ms)
