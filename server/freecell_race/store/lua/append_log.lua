#!lua flags=allow-oom
-- Puts an entry at the head of a bounded list. The operator also acts when memory is full.
redis.call('LPUSH', KEYS[1], ARGV[1])
redis.call('LTRIM', KEYS[1], 0, ARGV[2] - 1)
