-- Put at the top of every script.

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- Tells every hub of a room's change: a JSON array that store/updates.py describes.
local function publish(room, kind, seq, version, rest)
  redis.call('PUBLISH', room, '["' .. kind .. '",' .. seq .. ',"' .. version .. '",' .. rest .. ']')
end
