#!lua
-- Notes that a ghost in another race points at this replay, which must now last as long as that
-- race's. Returns 0 if it cannot: the replay is gone, or is due to expire.
local _, _, ages, lent = unpack(KEYS)
local race, wanted_at = unpack(ARGV)

if not redis.call('ZSCORE', ages, race) then return 0 end
redis.call('ZADD', ages, 'GT', wanted_at, race)
redis.call('SADD', lent, race)
return 1
