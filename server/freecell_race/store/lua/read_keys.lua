#!lua flags=no-writes
-- Reads keys of any type at one instant, for a backup: the type, the expiry and the contents.
-- A collection with more than `most` members comes without its contents; 0 means no limit.
local most = tonumber(ARGV[1])

local collections = {
  hash = { 'HLEN', 'HGETALL' },
  list = { 'LLEN', 'LRANGE', 0, -1 },
  set = { 'SCARD', 'SMEMBERS' },
  zset = { 'ZCARD', 'ZRANGE', 0, -1, 'WITHSCORES' },
}

local function contents(key, kind)
  if kind == 'string' then
    return { redis.call('GET', key) }
  elseif kind == 'stream' then
    -- Entries never change, so the last id is enough to read them later.
    return redis.call('XINFO', 'STREAM', key)
  end
  local commands = collections[kind]
  if commands and (most == 0 or redis.call(commands[1], key) <= most) then
    return redis.call(commands[2], key, unpack(commands, 3))
  end
  return false
end

local found = {}
for i, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  found[i] = { kind, redis.call('PEXPIRETIME', key), contents(key, kind) }
end
return found
