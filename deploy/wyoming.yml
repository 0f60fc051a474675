# An overlay that serves Home Assistant. Wyoming has no authentication, so name the address of your
# Home Assistant in .env, as docs/home-assistant.md shows.
services:
  gateway:
    ports: ["${ANTIPHON_WYOMING_PORT:-10700}:10700"]
    environment:
      ANTIPHON_WYOMING__LISTEN: 0.0.0.0:10700
      ANTIPHON_WYOMING__ALLOWED_PEERS:
      # Multicast does not leave the containers' network.
      ANTIPHON_WYOMING__ANNOUNCE: "false"
