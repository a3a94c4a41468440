#!lua
-- Notes that a ghost in another race points at this replay, which must now outlive its own race's
-- deletion. Returns 0 if it cannot: the replay is gone, or is due to expire.
local _, _, ages, lent = unpack(KEYS)
local race = ARGV[1]

if not redis.call('ZSCORE', ages, race) then return 0 end
redis.call('SADD', lent, race)
return 1
