# Seven images, each a target: nats, gateway, orchestrator, capture, asr, llm and tts.
# The two base images must be of one release.
ARG RUST_IMAGE=rust:1-slim-bookworm
ARG DEBIAN_IMAGE=debian:bookworm-slim
# To skip compiling, name an image that has the binaries in /out.
ARG BINARIES=source

FROM ${DEBIAN_IMAGE} AS libraries
COPY deploy/image/ffmpeg.sh /build/
RUN export DEBIAN_FRONTEND=noninteractive && /build/ffmpeg.sh \
 && apt-get install -qq --no-install-recommends \
    ca-certificates libasound2 libespeak-ng1 libgomp1 nats-server \
 && rm -rf /var/lib/apt/lists/*

# ONBUILD puts the work off until the stage is used. The classic builder skips no stage.
FROM ${RUST_IMAGE} AS source
ONBUILD WORKDIR /src
ONBUILD COPY . .
ONBUILD RUN deploy/image/compile.sh --workspace

FROM ${BINARIES} AS binaries

FROM libraries AS assembled
COPY LICENSE NOTICE.md /usr/share/doc/antiphon/
COPY deploy/image/assemble.sh /build/
COPY --from=binaries /out /out
RUN /build/assemble.sh

FROM scratch AS common
ENV PATH=/usr/local/bin \
    HOME=/var/lib/antiphon \
    ANTIPHON_HOME=/var/lib/antiphon \
    ANTIPHON_CONTAINER=1 \
    ANTIPHON_MODELS__DIR=/var/cache/antiphon
USER 65534:65534
COPY --from=assembled /images/common /
COPY --from=assembled --chown=65534:65534 /images/writable /

FROM common AS nats
COPY --from=assembled /images/nats /
ENTRYPOINT ["antiphon-nats"]

FROM common AS orchestrator
COPY --from=assembled /images/orchestrator /
ENTRYPOINT ["antiphon-orchestrator"]

FROM common AS capture
COPY --from=assembled /images/capture /
ENTRYPOINT ["antiphon-capture"]

FROM common AS asr
COPY --from=assembled /images/asr /
ENTRYPOINT ["antiphon-asr"]

FROM common AS llm
COPY --from=assembled /images/llm /
ENTRYPOINT ["antiphon-llm"]

FROM common AS tts
COPY --from=assembled /images/tts /
ENTRYPOINT ["antiphon-tts"]

FROM common AS gateway
COPY --from=assembled /images/gateway /
ENTRYPOINT ["antiphon-gateway"]
