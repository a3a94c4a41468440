#!lua flags=allow-oom
-- Removes one player's lines from a room's chat: all, or those of one moment.
local room, _, chat = unpack(KEYS)
local player, at = ARGV[1], ARGV[2] and tonumber(ARGV[2])

local removed = 0
for _, line in ipairs(redis.call('LRANGE', chat, 0, -1)) do
  local said = cjson.decode(line)
  if said.player == player and (not at or said.at == at) then
    removed = removed + redis.call('LREM', chat, 0, line)
  end
end
if removed > 0 and redis.call('EXISTS', room) == 1 then
  -- A gap in the sequence makes every hub read the room again.
  redis.call('HINCRBY', room, 'seq', 1)
end
