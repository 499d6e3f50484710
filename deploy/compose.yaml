# From the project's root, with your token in .env: docker compose -f deploy/compose.yaml up -d
name: trailhand

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    logging:
      driver: local # rotates, where the default driver fills the disk in time

volumes:
  data:
