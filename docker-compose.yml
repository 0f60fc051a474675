# Antiphon on one host: `docker compose up`. Put your own settings in .env and in
# deploy/config/antiphon.toml, as docs/deployment.md shows.

x-build: &build
  context: .
  dockerfile: deploy/Dockerfile
  args: [RUST_IMAGE, DEBIAN_IMAGE, BINARIES]

x-confined: &confined
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: { driver: json-file, options: { max-size: 10m, max-file: "3" } }

# A name with no value is passed on from .env or the shell, if it is set there.
x-environment: &environment
  ANTIPHON_BUS__URL: nats://nats:4222
  ANTIPHON_CLUSTER__TOKEN_FILE: /var/lib/antiphon-cluster/token
  ANTIPHON_CLUSTER__TLS:
  ANTIPHON_TELEMETRY__OTLP_ENDPOINT:
  ANTIPHON_TELEMETRY__TRACE_URL:
  ANTIPHON_LOG:

x-downloads: &downloads
  HF_ENDPOINT:
  HF_TOKEN:

x-volumes:
  - &config ${ANTIPHON_CONFIG_DIR:-./deploy/config}:/etc/antiphon:ro
  - &cluster cluster:/var/lib/antiphon-cluster:ro
  - &models ${ANTIPHON_MODELS:-models}:/var/cache/antiphon

# A first start downloads up to 3.4 GB. The period ends with the first check that passes.
x-health: &health { interval: 10s, timeout: 5s, start_period: 3h }

x-service: &service
  <<: *confined
  command: [--listen, "0.0.0.0:7000"]
  environment: *environment
  init: true
  read_only: true
  tmpfs: [/tmp]
  # A service drains for up to 20 s.
  stop_grace_period: 25s
  depends_on:
    nats: { condition: service_healthy }

x-engine: &engine
  <<: *service
  environment:
    <<: [*environment, *downloads]
  volumes: [*config, *cluster, *models]

services:
  nats:
    <<: *service
    build: { <<: *build, target: nats }
    command: [--listen, "0.0.0.0:4222"]
    depends_on: {}
    volumes: [*config, "cluster:/var/lib/antiphon-cluster"]
    healthcheck:
      test: [CMD, antiphon-nats, --listen, "0.0.0.0:4222", --probe]
      interval: 3s
      retries: 5

  gateway:
    <<: *service
    build: { <<: *build, target: gateway }
    healthcheck: { <<: *health, test: [CMD, antiphon-gateway, --listen, "0.0.0.0:7000", --probe] }
    ports: ["${ANTIPHON_PORT:-8770}:8770"]
    environment:
      <<: *environment
      ANTIPHON_GATEWAY__LISTEN: 0.0.0.0:8770
      ANTIPHON_GATEWAY__METRICS_TOKEN_FILE: /var/lib/antiphon-metrics/token
      ANTIPHON_GATEWAY__PLAIN_HTTP_PEERS:
      ANTIPHON_GATEWAY__PUBLIC_URL:
    volumes: [*config, *cluster, "door:/var/lib/antiphon", "metrics:/var/lib/antiphon-metrics"]

  orchestrator:
    <<: *service
    build: { <<: *build, target: orchestrator }
    healthcheck: { <<: *health, test: [CMD, antiphon-orchestrator, --listen, "0.0.0.0:7000", --probe] }
    environment:
      <<: *environment
      HA_TOKEN:
      TAVILY_API_KEY:
      TZ:
    volumes: [*config, *cluster, *models, "state:/var/lib/antiphon"]

  capture:
    <<: *engine
    build: { <<: *build, target: capture }
    healthcheck: { <<: *health, test: [CMD, antiphon-capture, --listen, "0.0.0.0:7000", --probe] }

  asr:
    <<: *engine
    build: { <<: *build, target: asr }
    healthcheck: { <<: *health, test: [CMD, antiphon-asr, --listen, "0.0.0.0:7000", --probe] }
    environment:
      <<: [*environment, *downloads]
      ASR_API_KEY:
      DEEPGRAM_API_KEY:
      OPENAI_API_KEY:

  llm:
    <<: *engine
    build: { <<: *build, target: llm }
    healthcheck: { <<: *health, test: [CMD, antiphon-llm, --listen, "0.0.0.0:7000", --probe] }
    environment:
      <<: [*environment, *downloads]
      LLM_API_KEY:
      ANTHROPIC_API_KEY:
      GEMINI_API_KEY:
      NVIDIA_API_KEY:
      OPENAI_API_KEY:
      OPENROUTER_API_KEY:

  tts:
    <<: *engine
    build: { <<: *build, target: tts }
    healthcheck: { <<: *health, test: [CMD, antiphon-tts, --listen, "0.0.0.0:7000", --probe] }
    environment:
      <<: [*environment, *downloads]
      TTS_API_KEY:
      ELEVENLABS_API_KEY:
      OPENAI_API_KEY:

  # These two ask for no password, so only this host can reach them.
  jaeger:
    <<: *confined
    profiles: [observe]
    image: ${JAEGER_IMAGE:-jaegertracing/jaeger:2.10.0}
    ports: ["127.0.0.1:${JAEGER_PORT:-16686}:16686"]

  prometheus:
    <<: *confined
    profiles: [observe]
    image: ${PROMETHEUS_IMAGE:-prom/prometheus:v3.5.0}
    ports: ["127.0.0.1:${PROMETHEUS_PORT:-9090}:9090"]
    # It runs as the gateway's user, and so can read the token.
    volumes:
      - ./deploy/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - metrics:/var/lib/antiphon-metrics:ro
      - prometheus:/prometheus
    depends_on: [gateway]

volumes:
  cluster:
  door:
  metrics:
  models:
  prometheus:
  state:
