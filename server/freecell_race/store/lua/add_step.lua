#!lua
-- Stores a racer's next step, if the room's gate lets it through.
-- Returns its time since the start, or a word that says why not.
local room, steps, _, deadlines = unpack(KEYS)
local code, race, player, connection, n, rest, outcome, new_version = unpack(ARGV)

local running, starts_at, ends_at, holder, stored, seq, version = unpack(redis.call(
  'HMGET', room, 'race', 'starts_at', 'ends_at', 'seat:' .. player, 'n:' .. player, 'seq', 'version'))
local now = now_ms()

if running ~= race or now >= tonumber(ends_at) then return 'race_over' end
if not holder then return 'already_done' end
if holder ~= connection then return 'displaced' end
if tonumber(n) ~= (stored or 0) + 1 then return 'out_of_step' end

local at = math.max(0, now - starts_at)
local step = '[' .. at .. ',' .. rest
if redis.call('RPUSH', steps, step) == 1 then
  redis.call('PEXPIRE', steps, redis.call('PTTL', room))
end
seq = seq + 1
redis.call('HSET', room, 'n:' .. player, n, 'seq', seq)

if outcome then
  -- The new version fails any decision made without this ending, and the deadline asks for one.
  version = new_version
  redis.call('HDEL', room, 'seat:' .. player)
  redis.call('HSET', room, 'version', version, 'end:' .. player, '["' .. outcome .. '",' .. at .. ']')
  redis.call('ZADD', deadlines, now, code)
end

publish(room, 'step', seq, version, '"' .. race .. '",' .. step)
return at
