# Stowage with PostgreSQL, an S3 store and Caddy. See docs/deploying.md.
name: stowage

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      PUBLIC_HOST: ${PUBLIC_HOST:?Set it in .env}
      CDN_HOST: ${CDN_HOST:?Set it in .env}
    # The only ports that are published, which is what makes TRUST_PROXY safe.
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  stowage:
    build: ..
    restart: unless-stopped
    init: true
    stop_grace_period: 20s
    env_file: .env
    environment:
      PUBLIC_URL: https://${PUBLIC_HOST}
      CDN_URL: https://${CDN_HOST}
      TRUST_PROXY: "true"
      METRICS_PORT: "9464"
      SECRET: ${SECRET:?Set it in .env}
      DATABASE_URL: postgres://stowage:${POSTGRES_PASSWORD}@postgres/stowage
      S3_ENDPOINT: http://s3:8333
      S3_BUCKET: stowage
      AWS_ACCESS_KEY_ID: stowage
      AWS_SECRET_ACCESS_KEY: ${S3_PASSWORD}
    volumes: [variants:/data]
    networks: [default, stores]
    depends_on:
      postgres: { condition: service_healthy }
      bucket: { condition: service_completed_successfully }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: stowage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: [database:/var/lib/postgresql/data]
    networks: [stores]
    healthcheck:
      # By TCP, since the socket already answers while the image is setting the database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=stowage]
      interval: 5s
      start_period: 1m

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    entrypoint: [weed, server]
    command:
      - -dir=/data
      - -ip=s3
      - -ip.bind=0.0.0.0
      - -s3
      - -s3.port.iceberg=0
      - -master.telemetry=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
    environment:
      AWS_ACCESS_KEY_ID: stowage
      AWS_SECRET_ACCESS_KEY: ${S3_PASSWORD:?Set it in .env}
    volumes: [files:/data]
    networks: [stores]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://s3:8333/healthz"]
      interval: 5s
      start_period: 2m

  # Makes the bucket if there is none, and has SeaweedFS sync what is written to it.
  bucket:
    image: chrislusf/seaweedfs:4.18
    entrypoint: [sh, -ec]
    command:
      - |
        run() { echo "$$1" | weed shell -master=s3:9333 -filer=s3:8888; }
        run s3.bucket.list | grep -qw stowage || run 's3.bucket.create -name stowage'
        run 'fs.configure -locationPrefix=/buckets/stowage/ -fsync -apply'
    networks: [stores]
    depends_on:
      s3: { condition: service_healthy }

networks:
  # SeaweedFS asks for a password on its S3 port alone, so only Stowage may share its network.
  stores: { internal: true }

volumes:
  certificates:
  database:
  files:
  variants:
