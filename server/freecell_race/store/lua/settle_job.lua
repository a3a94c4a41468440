#!lua flags=allow-oom
-- Ends a lease that still stands: the job is done, or with `wait_ms` it is put off.
local queue, work = unpack(KEYS)
local id, lease, wait_ms = unpack(ARGV)

if not holds_lease(queue, id, lease) then
  return
elseif wait_ms then
  redis.call('ZADD', queue, now_ms() + wait_ms, id)
else
  drop_job(queue, work, id)
end
