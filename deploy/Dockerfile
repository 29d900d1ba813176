# Build from the root of the repository: docker build --file deploy/Dockerfile .
FROM python:3.13-slim-trixie AS build
COPY . /source
RUN python -m venv /opt/meldhall \
    && /opt/meldhall/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.13-slim-trixie
# For backups. This Debian's client is version 17, and must be no older than the server.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home meldhall \
    && install --directory --owner meldhall --group meldhall --mode 700 /data
COPY --from=build /opt/meldhall /opt/meldhall
ENV PATH=/opt/meldhall/bin:$PATH MELDHALL_DATA_DIR=/data PYTHONUNBUFFERED=1
USER meldhall
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["meldhall"]
CMD ["--host", "0.0.0.0"]
