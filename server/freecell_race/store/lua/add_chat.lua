#!lua
-- Adds a line to a room's chat. Returns the new sequence number, or nothing if the room is gone.
local room, _, chat = unpack(KEYS)
local line, keep = ARGV[1], ARGV[2]

local version = redis.call('HGET', room, 'version')
if not version then
  return false
end

redis.call('RPUSH', chat, line)
redis.call('LTRIM', chat, -keep, -1)
redis.call('PEXPIRE', chat, redis.call('PTTL', room))

local seq = redis.call('HINCRBY', room, 'seq', 1)
publish(room, 'chat', seq, version, line)
return seq
