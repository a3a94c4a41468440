-- Put at the top of every script, after SHARDED, which is true on a Cluster with no older hub.

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- Tells every hub of a room's change: a JSON array that store/updates.py describes.
local function publish(room, kind, seq, version, rest)
  local update = '["' .. kind .. '",' .. seq .. ',"' .. version .. '",' .. rest .. ']'
  redis.call(SHARDED and 'SPUBLISH' or 'PUBLISH', room, update)
end

-- A partition's pulse is kept by the hubs while it has deadlines. A gap in it is an outage: no hub
-- could reach Redis, so nobody could move. race/racing.py has the same threshold.
local OUTAGE_MS, BEAT_MS = 5000, 500

-- The sum of the partition's outages, one under way included; and the time since the last beat.
local function downtime(pulse, deadlines, now)
  local at, total = unpack(redis.call('HMGET', pulse, 'at', 'downtime'))
  local gap = at and redis.call('EXISTS', deadlines) == 1 and now - at or BEAT_MS
  return (total or 0) + (gap > OUTAGE_MS and gap or 0), gap
end

local function beat(pulse, deadlines, now)
  local total, gap = downtime(pulse, deadlines, now)
  if gap >= BEAT_MS then
    redis.call('HSET', pulse, 'at', now, 'downtime', total)
  end
  if gap > OUTAGE_MS then
    -- Each race hears of it now, rather than at an end that has moved.
    for _, code in ipairs(redis.call('ZRANGE', deadlines, 0, -1)) do
      redis.call('ZADD', deadlines, 'LT', now, code)
    end
  end
end

-- Puts one hub's count among the others', and returns them with their total. Each count lapses
-- unless it is renewed, so a dead hub's does not stay for ever.
local function lease(stored, hub, count, lease_ms)
  local now, leases, total, kept = now_ms(), cjson.decode(stored or '{}'), 0, {}
  leases[hub] = { count, now + lease_ms }
  for name, held in pairs(leases) do
    if held[1] > 0 and held[2] > now then
      kept[name], total = held, total + held[1]
    end
  end
  return cjson.encode(kept), total
end

-- Jobs, which store/jobs.py describes. Each of `jobs` is an id, when it is due, and its work.
local function add_jobs(queue, work, jobs)
  for _, job in ipairs(jobs) do
    redis.call('ZADD', queue, job[2], job[1])
    redis.call('HSET', work, job[1], job[3], 'tries:' .. job[1], 0)
  end
end

local function holds_lease(queue, id, lease)
  return tonumber(redis.call('ZSCORE', queue, id)) == tonumber(lease)
end

local function drop_job(queue, work, id)
  redis.call('ZREM', queue, id)
  redis.call('HDEL', work, id, 'tries:' .. id)
end

-- Stores an ended race. The keys are `keys.of_record`, and `filing` is `Filing.arguments`.
local function file_record(own, race, filing)
  local summary_key, replay_key, ages = unpack(own)
  local summary, replay, wanted_at, keep_ms = unpack(filing)
  local expiry = tonumber(keep_ms) > 0 and { 'PX', keep_ms } or {}
  if replay ~= '' then
    redis.call('SET', replay_key, replay, unpack(expiry))
    if #expiry == 0 then redis.call('ZADD', ages, wanted_at, race) end
  end
  redis.call('SET', summary_key, summary, unpack(expiry))
end
