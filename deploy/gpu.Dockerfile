# The targets asr and llm, on NVIDIA's images. The two must be of one release.
ARG CUDA_BUILD_IMAGE=nvidia/cuda:13.0.1-devel-ubuntu24.04
ARG CUDA_IMAGE=nvidia/cuda:13.0.1-cudnn-runtime-ubuntu24.04

FROM ${CUDA_IMAGE} AS common
RUN apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends ca-certificates libgomp1 \
 && rm -rf /var/lib/apt/lists/* \
 && install -d -o 65534 -g 65534 /var/cache/antiphon \
 && install -d -o 65534 -g 65534 -m 700 /var/lib/antiphon /var/lib/antiphon-cluster \
 && ln -s /etc/antiphon/antiphon.toml /var/lib/antiphon/
COPY LICENSE NOTICE.md /usr/share/doc/antiphon/
ENV HOME=/var/lib/antiphon \
    ANTIPHON_HOME=/var/lib/antiphon \
    ANTIPHON_CONTAINER=1 \
    ANTIPHON_MODELS__DIR=/var/cache/antiphon
USER 65534:65534

FROM ${CUDA_BUILD_IMAGE} AS source
WORKDIR /src
COPY . .

# ONNX Runtime finds CUDA when it runs, so this is the ordinary binary.
FROM source AS asr-binary
RUN deploy/image/compile.sh --package antiphon --no-default-features --features asr --bin antiphon-asr

FROM common AS asr
COPY --from=asr-binary /out /usr/local/bin
ENTRYPOINT ["antiphon-asr"]

FROM source AS llm-binary
# No GPU is visible to a build. Naming your own alone, such as 86, makes it much shorter.
ARG CMAKE_CUDA_ARCHITECTURES="75;80;86;89;90;120"
RUN deploy/image/compile.sh --package antiphon --no-default-features --features llm,cuda --bin antiphon-llm

FROM common AS llm
COPY --from=llm-binary /out /usr/local/bin
ENTRYPOINT ["antiphon-llm"]
