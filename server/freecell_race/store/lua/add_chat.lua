#!lua
-- Adds a line to a room's chat. Returns the new sequence number, or nothing if the room is gone.
local room, _, chat = unpack(KEYS)
local line = ARGV[1]
local room_for = { [false] = tonumber(ARGV[2]), [true] = tonumber(ARGV[3]) }

local version = redis.call('HGET', room, 'version')
if not version then
  return false
end

redis.call('RPUSH', chat, line)
-- Typed lines and reactions each have their own limit.
local lines = redis.call('LRANGE', chat, 0, -1)
for i = #lines, 1, -1 do
  local reaction = cjson.decode(lines[i]).reaction == true
  room_for[reaction] = room_for[reaction] - 1
  if room_for[reaction] < 0 then
    redis.call('LREM', chat, 1, lines[i])
  end
end
redis.call('PEXPIRE', chat, redis.call('PTTL', room))

local seq = redis.call('HINCRBY', room, 'seq', 1)
publish(room, 'chat', seq, version, line)
return seq
