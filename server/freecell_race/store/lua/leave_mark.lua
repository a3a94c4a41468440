#!lua flags=allow-oom
-- Stores nothing, but shows among the changes that Redis reports to a backup.
redis.call('SET', KEYS[1], '')
redis.call('DEL', KEYS[1])
