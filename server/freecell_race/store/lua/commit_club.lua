#!lua
-- Replaces a club if its version is still the one that was read, and its room is still there.
local room, steps, chat, _, history, _, watch, jobs, work, club = unpack(KEYS)
local change, state = cjson.decode(ARGV[1]), ARGV[2]

local version = redis.call('HGET', club, 'version') or ''
if version ~= change.expected or redis.call('EXISTS', room) == 0 then
  return false
end

redis.call('HSET', club, 'version', change.version, 'state', state, 'kept_until', change.kept_until)
drop_job(jobs, work, change.alarm)
add_jobs(jobs, work, change.jobs)

for _, key in ipairs({ room, steps, chat, history, watch, club }) do
  redis.call('PEXPIRE', key, change.kept_until - now_ms())
end
return 1
