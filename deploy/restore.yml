# Restores a backup or a snapshot while Antiphon is stopped. Give it to `run` alone, never to `up`:
#
#   docker compose -f docker-compose.yml -f deploy/restore.yml run --rm -T --no-deps gateway - < FILE
#
# Only the gateway's image has the `antiphon` command. Here it gets the orchestrator's volume too.

services:
  gateway:
    entrypoint: [antiphon, restore, --gateway-home, /var/lib/antiphon-door]
    command: [--help]
    volumes: ["state:/var/lib/antiphon", "door:/var/lib/antiphon-door"]
