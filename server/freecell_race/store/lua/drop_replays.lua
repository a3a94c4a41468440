#!lua flags=allow-oom
-- Drops these races' replays, unless one has been wanted again since they were listed.
local ages, lent, before, dropped = KEYS[1], KEYS[2], tonumber(ARGV[1]), 0

for i = 2, #ARGV do
  local wanted_at = redis.call('ZSCORE', ages, ARGV[i])
  if wanted_at and tonumber(wanted_at) <= before then
    redis.call('ZREM', ages, ARGV[i])
    redis.call('SREM', lent, ARGV[i])
    dropped = dropped + redis.call('DEL', KEYS[i + 1])
  end
end
return dropped
