#!lua
-- Appends an entry to the ledger, unless that was done before, and notes its number in the indexes.
local ledger, recorded = KEYS[1], KEYS[2]
local identity, entry = ARGV[1], ARGV[2]

if redis.call('SADD', recorded, identity) == 1 then
  local number = redis.call('XLEN', ledger) + 1
  redis.call('XADD', ledger, number .. '-0', 'entry', entry)
  for i = 3, #KEYS do
    redis.call('ZADD', KEYS[i], number, number)
  end
end
