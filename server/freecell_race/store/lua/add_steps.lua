#!lua
-- Stores racers' next steps, each if its room's gate lets it through.
-- Returns for each its time since the start, or a word that says why not.
-- Each step has six fields in one MessagePack list, and two keys, or three if it ends a game.
local now, fields, answers = now_ms(), cmsgpack.unpack(ARGV[1]), {}

local function add(room, steps, race, player, connection, n, rest)
  local seat, count, clock = 'seat:' .. player, 'n:' .. player, 'at:' .. race
  local running, starts_at, ends_at, holder, stored, seq, version, latest = unpack(redis.call(
    'HMGET', room, 'race', 'starts_at', 'ends_at', seat, count, 'seq', 'version', clock))
  if running ~= race then return 'race_over' end

  -- Redis's clock may be set back. Until it catches up, each step comes just after the last.
  local at = now - starts_at
  if at < tonumber(latest or 0) then at = (latest or 0) + 1 end

  if starts_at + at >= tonumber(ends_at) then return 'race_over' end
  if not holder then return 'already_done' end
  if holder ~= connection then return 'displaced' end
  if tonumber(n) ~= (stored or 0) + 1 then return 'out_of_step' end

  -- Formatted as integers, which costs a fraction of what Lua's own conversion of a number does.
  latest = string.format('%d', at)
  local step = '[' .. latest .. ',' .. rest
  seq = string.format('%d', seq + 1)
  if redis.call('RPUSH', steps, step) == 1 then
    redis.call('PEXPIRE', steps, redis.call('PTTL', room))
  end
  redis.call('HSET', room, count, n, 'seq', seq, clock, latest)
  return at, seq, version, step
end

-- The new version fails any decision made without this ending, and the deadline asks for one.
local function finish(room, deadlines, player, at, ending)
  local code, outcome, version = unpack(cjson.decode(ending))
  redis.call('HDEL', room, 'seat:' .. player)
  redis.call('HSET', room, 'version', version, 'end:' .. player, cjson.encode({ outcome, at }))
  redis.call('ZADD', deadlines, now, code)
  return version
end

local key = 1
for i = 1, #fields / 6 do
  local race, player, connection, n, rest, ending = unpack(fields, 6 * i - 5, 6 * i)
  local room, steps, deadlines = KEYS[key], KEYS[key + 1], KEYS[key + 2]
  key = key + (ending == '' and 2 or 3)
  local answer, seq, version, step = add(room, steps, race, player, connection, n, rest)
  if step then
    version = ending == '' and version or finish(room, deadlines, player, answer, ending)
    publish(room, 'step', seq, version, '"' .. race .. '",' .. step)
  end
  answers[i] = answer
end
return answers
