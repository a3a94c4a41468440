# Two hubs, Redis and a proxy: `docker compose up --build --detach`. See docs/deploying.md.

x-hub: &hub
  build: .
  restart: unless-stopped
  depends_on:
    redis:
      condition: service_healthy
  environment:
    FREECELL_RACE_REDIS: redis://redis:6379
    # Docker takes its networks from these ranges, and the hubs publish no port of their own.
    FREECELL_RACE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    FREECELL_RACE_LOG_FORMAT: json
    FREECELL_RACE_BACKUP_DIR: /data/backups
    # Compose passes on from .env only what is named here. An empty value means the default.
    FREECELL_RACE_PUBLIC_URL: ${FREECELL_RACE_PUBLIC_URL:-}
    FREECELL_RACE_TIMEZONE: ${FREECELL_RACE_TIMEZONE:-}
    FREECELL_RACE_LOG_LEVEL: ${FREECELL_RACE_LOG_LEVEL:-}
    FREECELL_RACE_ACCESS_CODE: ${FREECELL_RACE_ACCESS_CODE:-}
    FREECELL_RACE_SITE_NAME: ${FREECELL_RACE_SITE_NAME:-}
    FREECELL_RACE_CONTACT: ${FREECELL_RACE_CONTACT:-}
    FREECELL_RACE_ABOUT: ${FREECELL_RACE_ABOUT:-}
    FREECELL_RACE_KEEP_REPLAYS: ${FREECELL_RACE_KEEP_REPLAYS:-}
    FREECELL_RACE_MEMORY_BUDGET: ${FREECELL_RACE_MEMORY_BUDGET:-}
    FREECELL_RACE_BACKUP_EVERY: ${FREECELL_RACE_BACKUP_EVERY:-}
    FREECELL_RACE_BACKUP_KEEP: ${FREECELL_RACE_BACKUP_KEEP:-}
    FREECELL_RACE_NO_CHAT: ${FREECELL_RACE_NO_CHAT:-}
    FREECELL_RACE_NO_LISTING: ${FREECELL_RACE_NO_LISTING:-}
    FREECELL_RACE_NO_QUICK_MATCH: ${FREECELL_RACE_NO_QUICK_MATCH:-}
    FREECELL_RACE_REFUSED_WORDS: ${FREECELL_RACE_REFUSED_WORDS:-}
    FREECELL_RACE_NO_RATE_LIMITS: ${FREECELL_RACE_NO_RATE_LIMITS:-}
    FREECELL_RACE_WEBHOOK_PREFIXES: ${FREECELL_RACE_WEBHOOK_PREFIXES:-}
  volumes: ["backups:/data"]
  cap_drop: [ALL]
  networks: [front, store]

services:
  hub-1: *hub
  hub-2: *hub

  redis:
    image: redis:8.2-alpine
    restart: unless-stopped
    # With these settings a move is on disk before it is acknowledged, and is never evicted.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      start_period: 60s
    volumes: ["redis:/data"]
    networks: [store]

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [hub-1, hub-2]
    environment:
      SITE: ${FREECELL_RACE_DOMAIN:-:80}
      HUBS: hub-1:8000 hub-2:8000
    ports: ["80:80", "443:443"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks: [front]

networks:
  front:
  store:
    internal: true

volumes:
  redis:
  backups:
  certificates:
