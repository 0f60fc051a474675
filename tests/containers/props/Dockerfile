ARG DEBIAN_IMAGE
FROM ${DEBIAN_IMAGE}
RUN apt-get update -qq && apt-get install -qq --no-install-recommends iproute2 python3 \
 && rm -rf /var/lib/apt/lists/*
