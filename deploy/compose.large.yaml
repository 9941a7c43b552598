# The larger size: two servers and a worker, on PostgreSQL and Redis.
#   echo POSTGRES_PASSWORD=$(openssl rand -hex 16) >> .env
#   docker compose -f compose.yaml -f compose.large.yaml up --build --detach
x-stores: &stores
  environment:
    DATABASE_URL: postgres://tablee:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in deploy/.env}@postgres/tablee
    REDIS_URL: redis://redis:6379/0
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  tablee:
    <<: *stores
    deploy:
      replicas: 2

  worker:
    <<: *stores
    extends: { file: compose.yaml, service: tablee }
    command: [tablee, worker]
    healthcheck:
      disable: true # The servers' /healthz watches its clock.

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tablee]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # Nothing in it is worth keeping.
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  postgres:
