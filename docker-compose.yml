# For a team. Put POSTGRES_PASSWORD (letters and digits) in a file .env, then: docker compose up --scale worker=2
x-warraq: &warraq
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://warraq:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/warraq
    REDIS_URL: redis://redis
    WARRAQ_URL: ${WARRAQ_URL:-}
    WARRAQ_BEHIND_PROXY: ${WARRAQ_BEHIND_PROXY:-false}
    WARRAQ_TIME_ZONE: ${WARRAQ_TIME_ZONE:-UTC}
  logging: &logging
    driver: local  # which is bounded, unlike the default
  volumes:
    - home:/data
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  web:
    <<: *warraq
    command: [serve, --bind, "0.0.0.0:8000"]
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health/')"]
      start_period: 2m

  worker:
    <<: *warraq
    command: [worker]
    cpu_shares: 128  # jobs give way to people
    healthcheck:
      test: [CMD, python, -c, "import os, redis; redis.from_url(os.environ['REDIS_URL']).ping()"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    logging: *logging
    shm_size: 512mb
    command: >
      postgres -c shared_buffers=256MB -c work_mem=32MB -c jit=off -c max_connections=300
      -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: warraq
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, warraq]
      interval: 5s

  redis:
    image: redis:8
    restart: unless-stopped
    logging: *logging
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  home:
  postgres:
