# The controller's image, for a package that was built without --base. See docs/guides/package.md.
ARG BASE=python:3.13-slim

# The starter provider. Name your own with --build-context provider=DIR.
FROM scratch AS provider
COPY generated/catalog.json /

FROM ${BASE} AS build
COPY . /src
RUN python3 -m pip install --no-cache-dir --target /kcc-bridge/lib "/src[gcp,plugin]"

FROM ${BASE}
COPY --from=build /kcc-bridge/lib /kcc-bridge/lib
# User 2000 must be able to read the catalog. The folder comes first, or it might get that mode too.
RUN mkdir /kcc-bridge/provider
COPY --from=provider --chmod=644 /catalog.json /kcc-bridge/provider/catalog.json
ENV HOME=/ \
    KCC_BRIDGE_PROVIDER=/kcc-bridge/provider \
    PYTHONDONTWRITEBYTECODE=1 \
    PYTHONPATH=/kcc-bridge/lib \
    PYTHONUNBUFFERED=1
USER 2000:2000
WORKDIR /
ENTRYPOINT ["python3", "-m", "kcc_bridge", "run"]
