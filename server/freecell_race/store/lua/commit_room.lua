#!lua
-- Replaces a room if its version is still the one that was read. Returns the new sequence number.
local room, steps, chat, deadlines, history, pulse, watch = unpack(KEYS)
local jobs, work, club, unrecorded = unpack(KEYS, 8)
local code, change, state, round = ARGV[1], cjson.decode(ARGV[2]), unpack(ARGV, 3, 4)
local filing, deflated, FIRST_STEP = { unpack(ARGV, 5, 8) }, ARGV[9], 10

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
local kept = deflated ~= '' and deflated or state
redis.call('HSET', room, 'version', change.version, 'state', kept, unpack(change.gate))

if change.drop_steps then
  redis.call('DEL', steps)
end
for i = FIRST_STEP, #ARGV do
  redis.call('RPUSH', steps, ARGV[i])
end

if change.deadline then
  beat(pulse, deadlines, now_ms())
  redis.call('ZADD', deadlines, change.deadline, code)
else
  redis.call('ZREM', deadlines, code)
end

if change.ended then
  file_record({ unpack(KEYS, 12) }, change.ended, filing)
  redis.call('ZADD', unrecorded, now_ms(), change.ended)
  redis.call('RPUSH', history, round)
  redis.call('LTRIM', history, -change.keep_rounds, -1)
end

add_jobs(jobs, work, change.jobs)

redis.call('SET', watch, code)
local planned_ms = (redis.call('HGET', club, 'kept_until') or 0) - now_ms()
for _, key in ipairs({ room, steps, chat, history, watch, club }) do
  redis.call('PEXPIRE', key, math.max(change.keep_ms, planned_ms))
end

local seq = redis.call('HINCRBY', room, 'seq', 1)
local cast = table.concat(ARGV, ',', FIRST_STEP)
publish(room, 'room', seq, change.version, state .. ',[' .. cast .. ']')
return seq
