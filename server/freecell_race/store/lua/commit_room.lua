#!lua
-- Replaces a room if its version is still the one that was read. Returns the new sequence number.
local room, steps, chat, deadlines, history, pulse, watch = unpack(KEYS)
local jobs, work, unrecorded, race = unpack(KEYS, 8)
local code, change, state, record, round = ARGV[1], cjson.decode(ARGV[2]), unpack(ARGV, 3, 5)

if (redis.call('HGET', room, 'version') or '') ~= change.expected then
  return false
end

-- The gate is written anew, and the endings are now part of the state.
local stale = { 'race', 'starts_at', 'ends_at' }
for _, field in ipairs(redis.call('HKEYS', room)) do
  local kind = field:match('^(%a+):')
  if kind == 'seat' or kind == 'end' or (change.new_race and (kind == 'n' or kind == 'at')) then
    table.insert(stale, field)
  end
end
redis.call('HDEL', room, unpack(stale))
redis.call('HSET', room, 'version', change.version, 'state', state, unpack(change.gate))

if change.new_race then
  redis.call('DEL', steps)
end
for i = 6, #ARGV do
  redis.call('RPUSH', steps, ARGV[i])
end

if change.deadline then
  beat(pulse, deadlines, now_ms())
  redis.call('ZADD', deadlines, change.deadline, code)
else
  redis.call('ZREM', deadlines, code)
end

if race then
  redis.call('SET', race, record)
  redis.call('ZADD', unrecorded, now_ms(), change.ended)
  redis.call('RPUSH', history, round)
  redis.call('LTRIM', history, -change.keep_rounds, -1)
end

add_jobs(jobs, work, change.jobs)

redis.call('SET', watch, code)
for _, key in ipairs({ room, steps, chat, history, watch }) do
  redis.call('PEXPIRE', key, change.keep_ms)
end

local seq = redis.call('HINCRBY', room, 'seq', 1)
publish(room, 'room', seq, change.version, state .. ',[' .. table.concat(ARGV, ',', 6) .. ']')
return seq
