ARG DEBIAN_IMAGE=debian:bookworm-slim
FROM ${DEBIAN_IMAGE}
COPY examples/espeak-tts/requirements.txt /app/
RUN apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends espeak-ng python3-venv \
 && rm -rf /var/lib/apt/lists/* \
 && python3 -m venv /app/venv && /app/venv/bin/pip install -q --no-cache-dir -r /app/requirements.txt
COPY proto /app/proto
COPY examples/member.py /app/examples/
COPY examples/espeak-tts/service.py /app/examples/espeak-tts/
USER 65534:65534
CMD ["/app/venv/bin/python", "/app/examples/espeak-tts/service.py"]
