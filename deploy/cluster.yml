# An overlay that lets other hosts join: it publishes NATS, which asks for TLS and the
# cluster token.
services:
  nats:
    ports: ["${ANTIPHON_NATS_PORT:-4222}:4222"]
