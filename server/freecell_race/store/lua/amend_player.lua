#!lua
-- Sets fields of a player, unless the player has been deleted. Returns whether it did.
if redis.call('EXISTS', KEYS[1]) == 0 then
  return 0
end
redis.call('HSET', KEYS[1], unpack(ARGV))
return 1
