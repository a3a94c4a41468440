#!lua
-- Makes the writes for the ledger's next entries, if the books are still as they were read.
-- Each write is a command, the position of its key after the first, and its arguments.
local editions = KEYS[1]
local edition, before, after, writes = unpack(ARGV)

local progress = 'posted:' .. edition
local live, draft, posted = unpack(redis.call('HMGET', editions, 'live', 'draft', progress))
if (edition ~= (live or '0') and edition ~= draft) or (posted or '0') ~= before then
  return 0
end

for _, write in ipairs(cjson.decode(writes)) do
  redis.call(write[1], KEYS[write[2] + 1], unpack(write, 3))
end
redis.call('HSET', editions, progress, after)
return 1
