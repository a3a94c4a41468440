#!lua
-- Notes one hub's spectators in a room, and publishes the total if it changed.
local room = KEYS[1]
local hub, count, lease_ms = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])

local version, stored, before = unpack(redis.call('HMGET', room, 'version', 'leases', 'spectators'))
if not version then
  return
end

local leases, total = lease(stored, hub, count, lease_ms)
redis.call('HSET', room, 'leases', leases, 'spectators', total)
if total ~= tonumber(before or 0) then
  publish(room, 'spectators', redis.call('HINCRBY', room, 'seq', 1), version, total)
end
