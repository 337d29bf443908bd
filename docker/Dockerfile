ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /source
COPY scripts/setup scripts/setup
RUN scripts/setup build
COPY . .
RUN scripts/package

FROM ${BASE}
COPY --from=build /source/build/earshot_*.deb /tmp/
RUN apt-get update \
    && apt-get install -y --no-install-recommends /tmp/earshot_*.deb \
    && rm -rf /tmp/earshot_*.deb /var/lib/apt/lists/* \
    && useradd --system --uid 999 earshot \
    && install -d -o earshot -m 700 /data \
    && install -d /packs
COPY docker/start docker/health /usr/local/bin/
USER 999
VOLUME /data
EXPOSE 4000 4080
HEALTHCHECK --interval=30s --timeout=5s CMD ["health"]
ENTRYPOINT ["start"]
