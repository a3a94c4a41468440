#!lua flags=allow-oom
-- Deletes a race's summary, and its replay unless another race's ghosts point at it.
local summary, replay, ages, lent = unpack(KEYS)
local race = ARGV[1]

redis.call('DEL', summary)
if redis.call('SISMEMBER', lent, race) == 0 then
  redis.call('DEL', replay)
  redis.call('ZREM', ages, race)
end
