# Any Debian image with Python 3.11 or newer, installed or in its archive.
ARG BASE=python:3.15-slim-bookworm

FROM ${BASE} AS python
# Debian keeps only the newest build of a package, so pinning one would soon break this file.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates redis-server \
    && (command -v python3 || apt-get install --yes --no-install-recommends python3-venv) \
    && rm -rf /var/lib/apt/lists/*

FROM python AS build
RUN python3 -m venv /opt/freecell-race
ENV PATH=/opt/freecell-race/bin:$PATH
WORKDIR /source
COPY requirements/run.txt requirements/
RUN pip install --no-cache-dir --require-hashes --requirement requirements/run.txt
COPY . .
# The image has a Redis, so it needs no means to fetch one.
RUN pip install --no-cache-dir --no-deps --no-build-isolation . \
    && pip uninstall --yes py-rattler editables hatchling pip

FROM python
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data freecell \
    && install --directory --owner freecell --group freecell --mode 700 /data
COPY --from=build /opt/freecell-race /opt/freecell-race
ENV PATH=/opt/freecell-race/bin:$PATH \
    FREECELL_RACE_HOST=0.0.0.0 \
    FREECELL_RACE_PORT=8000 \
    FREECELL_RACE_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["python", "-c", \
    "import http.client, os; \
    hub = http.client.HTTPConnection('127.0.0.1', int(os.environ['FREECELL_RACE_PORT'])); \
    hub.request('GET', '/readyz'); \
    raise SystemExit(hub.getresponse().status != 200)"]
ENTRYPOINT ["freecell-race"]
CMD ["serve"]
