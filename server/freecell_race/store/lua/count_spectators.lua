#!lua
-- Notes one hub's spectators in a room, and publishes the total if it changed.
-- Each count lapses unless it is renewed, so a dead hub's spectators do not stay for ever.
local room = KEYS[1]
local hub, count, lease_ms = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])

local version, leases, before = unpack(redis.call('HMGET', room, 'version', 'leases', 'spectators'))
if not version then
  return
end

local now, total, kept = now_ms(), 0, {}
leases = cjson.decode(leases or '{}')
leases[hub] = { count, now + lease_ms }
for name, lease in pairs(leases) do
  if lease[1] > 0 and lease[2] > now then
    kept[name], total = lease, total + lease[1]
  end
end
redis.call('HSET', room, 'leases', cjson.encode(kept), 'spectators', total)

if total ~= tonumber(before or 0) then
  publish(room, 'spectators', redis.call('HINCRBY', room, 'seq', 1), version, total)
end
