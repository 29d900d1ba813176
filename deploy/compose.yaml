# The full stack behind HTTPS. docs/deploying.md says how to use it.
name: meldhall

x-meldhall: &meldhall
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  # Any other setting of docs/hosting.md can go in this file.
  env_file: .env
  environment:
    DATABASE_URL: postgres://meldhall:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres:5432/meldhall
    REDIS_URL: redis://redis:6379/0
    MELDHALL_PUBLIC_URL: https://${MELDHALL_DOMAIN:?set it in deploy/.env}
    MELDHALL_HTTPS_ONLY: "1"
    MELDHALL_PROXY_COUNT: "1"
  volumes:
    # The generated secret key, which every process must share.
    - data:/data

# The web process migrates. It is not awaited as healthy, since health needs the sweep.
x-after-web: &after-web
  web:
    condition: service_started

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      MELDHALL_DOMAIN: ${MELDHALL_DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: *after-web

  web:
    <<: *meldhall
    # No port is published: the forwarded headers are trusted, so only the proxy may reach it.
    command: [web, --host, 0.0.0.0]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/healthz", timeout=8)
      interval: 30s
      timeout: 10s
      start_period: 60s
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  worker:
    <<: *meldhall
    command: [worker]
    depends_on: *after-web

  beat:
    <<: *meldhall
    command: [beat]
    depends_on: *after-web

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: meldhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=meldhall, --dbname=postgres]
      interval: 5s
      retries: 24

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing in Redis needs to outlive it.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

networks:
  default:
    # Without it, Docker relays IPv6 visitors itself, and they all seem to come from its gateway.
    enable_ipv6: true

volumes:
  certificates:
  data:
  database:
