#!lua flags=allow-oom
-- Has a race's summary go at a time, and its replay too unless another race's ghosts point at it.
-- A time that has passed deletes them at once.
local summary, replay, ages, lent = unpack(KEYS)
local race, at = unpack(ARGV)

redis.call('PEXPIREAT', summary, at)
if redis.call('SISMEMBER', lent, race) == 0 then
  redis.call('PEXPIREAT', replay, at)
  redis.call('ZREM', ages, race)
end
