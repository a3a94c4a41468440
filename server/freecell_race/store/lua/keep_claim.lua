#!lua flags=allow-oom
-- Keeps a claim for so many milliseconds more, if it is still the holder's. Zero gives it up.
local claim, holder, keep_ms = KEYS[1], unpack(ARGV)

if redis.call('GET', claim) == holder then
  redis.call('PEXPIRE', claim, keep_ms)
end
