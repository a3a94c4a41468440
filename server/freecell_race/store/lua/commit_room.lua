#!lua
-- Replaces a room if its version is still the one that was read. Returns the new sequence number.
local room, steps, chat, deadlines, unrecorded, race = unpack(KEYS)
local code, change, state, record = ARGV[1], cjson.decode(ARGV[2]), ARGV[3], ARGV[4]

if (redis.call('HGET', room, 'version') or '') ~= change.expected then
  return false
end

-- The gate is written anew, and the endings are now part of the state. Counts outlive a commit.
for _, field in ipairs(redis.call('HKEYS', room)) do
  if field ~= 'seq' and (change.new_race or field:sub(1, 2) ~= 'n:') then
    redis.call('HDEL', room, field)
  end
end
if change.new_race then
  redis.call('DEL', steps)
end
redis.call('HSET', room, 'version', change.version, 'state', state, unpack(change.gate))

if change.deadline then
  redis.call('ZADD', deadlines, change.deadline, code)
else
  redis.call('ZREM', deadlines, code)
end
if race then
  redis.call('SET', race, record)
  redis.call('ZADD', unrecorded, now_ms(), change.ended)
end
for _, key in ipairs({ room, steps, chat }) do
  redis.call('PEXPIRE', key, change.keep_ms)
end

local seq = redis.call('HINCRBY', room, 'seq', 1)
publish(room, 'room', seq, change.version, state)
return seq
