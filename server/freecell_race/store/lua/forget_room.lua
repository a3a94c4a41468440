#!lua flags=allow-oom
-- Removes the deadline of a room that has expired.
local room, _, _, deadlines = unpack(KEYS)

if redis.call('EXISTS', room) == 0 then
  redis.call('ZREM', deadlines, ARGV[1])
end
