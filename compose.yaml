# Unbuilt: see the Dockerfile. Put DOMAIN and POSTGRES_PASSWORD (letters and digits) in a .env file beside this one.

x-paizhuo: &paizhuo
  build: .
  restart: unless-stopped
  init: true
  volumes: [data:/data]
  environment:
    PAIZHUO_URL: https://${DOMAIN:?}
    DATABASE_URL: postgres://paizhuo:${POSTGRES_PASSWORD:?}@postgres/paizhuo
    REDIS_URL: redis://redis:6379/0
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
    FORWARDED_ALLOW_IPS: "*" # Only the proxy's ports are published.
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  migrate:
    <<: *paizhuo
    command: paizhuo migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *paizhuo
    command: uvicorn config.asgi:application --host 0.0.0.0 --workers 2 --timeout-keep-alive 130
    ulimits: { nofile: 65536 }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]

  beat:
    <<: *paizhuo
    command: celery -A config beat

  clocks:
    <<: *paizhuo
    command: celery -A config worker -Q clocks --pool solo

  bots:
    <<: *paizhuo
    command: celery -A config worker -Q bots

  errands:
    <<: *paizhuo
    command: celery -A config worker -Q notices --concurrency 2

  reviews:
    <<: *paizhuo
    command: nice -n 10 celery -A config worker -Q reviews --concurrency 1
    cpu_shares: 110 # Between containers it is this that counts, and not nice.

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: paizhuo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, paizhuo]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped

  proxy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN:?} --to web:8000
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: [caddy:/data]

volumes:
  caddy:
  data:
  postgres:
