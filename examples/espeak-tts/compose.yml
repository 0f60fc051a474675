# An overlay that adds the example voice. Paths start from the root's docker-compose.yml.
services:
  espeak-tts:
    build: { context: ., dockerfile: examples/espeak-tts/Dockerfile, args: [DEBIAN_IMAGE] }
    restart: unless-stopped
    stop_grace_period: 25s
    cap_drop: [ALL]
    environment:
      ANTIPHON_BUS__URL: nats://nats:4222
      ANTIPHON_CLUSTER__TOKEN_FILE: /var/lib/antiphon-cluster/token
      ANTIPHON_CLUSTER__TLS:
    volumes: ["cluster:/var/lib/antiphon-cluster:ro"]
    depends_on:
      nats: { condition: service_healthy }
