#!lua
-- Replaces a record of format 1, if it is still as it was read. Returns whether it did.
local race, old, summary, replay, wanted_at = unpack(ARGV)

if redis.call('GET', KEYS[1]) ~= old then return 0 end
local left_ms = redis.call('PTTL', KEYS[1])
file_record(KEYS, race, { summary, replay, wanted_at, left_ms == 0 and 1 or left_ms })
return 1
