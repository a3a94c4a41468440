#!lua flags=no-writes
-- Reads a room at one instant. Its steps come too when asked for, or when the race needs scoring.
local room, steps, chat, deadlines, _, pulse = unpack(KEYS)
local code, whole = ARGV[1], ARGV[2] == '1'

local now = now_ms()
local lost = downtime(pulse, deadlines, now)
local race, starts_at, ends_at = unpack(redis.call('HMGET', room, 'race', 'starts_at', 'ends_at'))
if race then
  -- Time in a race never goes back, even if Redis's clock does.
  now = math.max(now, starts_at + (redis.call('HGET', room, 'at:' .. race) or 0))
end
local with_steps = whole or (ends_at and now >= tonumber(ends_at))

return {
  now,
  lost,
  redis.call('HGETALL', room),
  redis.call('ZSCORE', deadlines, code),
  with_steps and redis.call('LRANGE', steps, 0, -1) or false,
  whole and redis.call('LRANGE', chat, 0, -1) or {},
}
