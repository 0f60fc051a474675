"""Antiphon in real containers: docker-compose.yml, broken on purpose."""
