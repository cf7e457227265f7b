# Three nodes on PostgreSQL behind Caddy. See docs/cluster.md.
#   POSTGRES_PASSWORD=... docker compose -f docker-compose.cluster.yml up --build -d
name: sappers-cluster

x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    DATABASE_URL: postgres://sappers@postgres/sappers
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    PUBLIC_URL: ${PUBLIC_URL:-}
    ADMIN_TOKEN: ${ADMIN_TOKEN:-}
    METRICS_TOKEN: ${METRICS_TOKEN:-}
    # Only Caddy is published, so it is the one proxy in front of every node.
    TRUST_PROXY: '1'
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:3000/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"
    interval: 5s
    timeout: 3s
    start_period: 15s
  depends_on:
    postgres:
      condition: service_healthy

services:
  node1: *node
  node2: *node
  node3: *node

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: sappers
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image first starts a server on its socket alone to set itself up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sappers]
      interval: 2s
      retries: 30

  caddy:
    image: caddy:2.11-alpine
    restart: unless-stopped
    environment:
      SITE_ADDRESS: ${SITE_ADDRESS:-:80}
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    depends_on: [node1, node2, node3]

volumes:
  postgres:
  caddy:
