#!lua
-- Makes a rebuilt edition the live one, and appends the correction that it was built with.
-- Returns 0 if a later rebuild has begun, since that one knows nothing of the correction.
local editions, ledger = unpack(KEYS)
local edition, correction = ARGV[1], ARGV[2]

local progress = 'posted:' .. edition
local live, draft, posted = unpack(redis.call('HMGET', editions, 'live', 'draft', progress))
if live == edition then return 1 end
if draft ~= edition then return 0 end

if correction then
  redis.call('XADD', ledger, (redis.call('XLEN', ledger) + 1) .. '-0', 'entry', correction)
end
redis.call('DEL', editions)
redis.call('HSET', editions, 'live', edition, 'draft', edition, progress, posted or 0)
return 1
