#!lua
-- Appends a race to the ledger and credits the leaderboards, unless that was done before.
-- A score is value * scale + the ledger's index, lowest first, so ties go to the earlier result.
local ledger, recorded = KEYS[1], KEYS[2]
local race, summary, scale, credits = ARGV[1], ARGV[2], tonumber(ARGV[3]), cjson.decode(ARGV[4])

if redis.call('SADD', recorded, race) == 0 then
  return 0
end
local index = redis.call('XLEN', ledger) + 1
redis.call('XADD', ledger, index .. '-0', 'race', summary)

for i, credit in ipairs(credits) do
  local board, value = KEYS[i + 2], credit.value
  if credit.adds then
    value = value + math.floor((redis.call('ZSCORE', board, credit.player) or 0) / scale)
  end
  redis.call('ZADD', board, 'LT', value * scale + index, credit.player)
  if credit.expires_at then
    redis.call('PEXPIREAT', board, credit.expires_at)
  end
end
return index
