#!lua
-- Makes the writes for the ledger's next entries, if the books are still as they were read.
-- Each write is a command, the position of its key after the first two, and its arguments. A number
-- in fourth place is the position of a value after the first five arguments, since JSON has no bytes.
-- With a `correction`, the writes are its effect, and it joins the ledger in the same step.
local editions, ledger = KEYS[1], KEYS[2]
local edition, before, after, writes, correction = unpack(ARGV, 1, 5)

local progress = 'posted:' .. edition
local live, draft, posted = unpack(redis.call('HMGET', editions, 'live', 'draft', progress))
if (edition ~= (live or '0') and edition ~= draft) or (posted or '0') ~= before then
  return 0
end

if correction ~= '' then
  if redis.call('XLEN', ledger) ~= tonumber(before) then return 0 end
  redis.call('XADD', ledger, after .. '-0', 'entry', correction)
  -- A rebuild that is under way knows nothing of the correction, and must not be published.
  redis.call('HINCRBY', editions, 'draft', 1)
end

for _, write in ipairs(cjson.decode(writes)) do
  if type(write[4]) == 'number' then write[4] = ARGV[write[4] + 5] end
  redis.call(write[1], KEYS[write[2] + 2], unpack(write, 3))
end
redis.call('HSET', editions, progress, after)
return 1
