#!lua
-- Notes how many sockets one hub holds for an address, and returns the number on all hubs.
local key = KEYS[1]
local hub, count, lease_ms = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])

local leases, total = lease(redis.call('GET', key), hub, count, lease_ms)
redis.call('SET', key, leases, 'PX', lease_ms)
return total
