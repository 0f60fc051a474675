# What the tests add. No name resolves beyond the stack, so it has to work offline.
x-offline: &offline { dns: 127.0.0.1 }

services:
  props:
    image: antiphon-stand-in:props
    command: [python3, /props/server.py]
    init: true
    volumes: ["./tests/containers/props:/props:ro", "${DESK}:/desk"]
  nats: *offline
  gateway: *offline
  orchestrator: *offline
  capture: *offline
  asr: *offline
  llm: *offline
  tts: *offline
