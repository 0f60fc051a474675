# An overlay, for docker-compose.yml or deploy/worker.yml, that puts speech to text and the
# language model on an NVIDIA GPU. It needs driver 580 or later and the NVIDIA Container Toolkit.

x-build: &build
  dockerfile: deploy/gpu.Dockerfile
  args: [CUDA_BUILD_IMAGE, CUDA_IMAGE, CMAKE_CUDA_ARCHITECTURES]

x-gpu: &gpu
  resources:
    reservations:
      devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

services:
  asr:
    build: *build
    deploy: *gpu
    environment:
      ANTIPHON_ASR__DEVICE: cuda
      ANTIPHON_ASR__PROVIDER: ${ANTIPHON_ASR__PROVIDER:-whisper}

  llm:
    build: *build
    deploy: *gpu
    environment:
      ANTIPHON_LLM__DEVICE: cuda
