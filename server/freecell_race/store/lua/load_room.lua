#!lua flags=no-writes
-- Reads a room at one instant. Its steps come too when asked for, or when the race needs scoring.
local room, steps, chat, deadlines, _, pulse = unpack(KEYS)
local code, whole = ARGV[1], ARGV[2] == '1'

local now = now_ms()
local ends_at = redis.call('HGET', room, 'ends_at')
local with_steps = whole or (ends_at and now >= tonumber(ends_at))

return {
  now,
  (downtime(pulse, deadlines, now)),
  redis.call('HGETALL', room),
  redis.call('ZSCORE', deadlines, code),
  with_steps and redis.call('LRANGE', steps, 0, -1) or false,
  whole and redis.call('LRANGE', chat, 0, -1) or {},
}
