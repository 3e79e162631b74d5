FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
# The dependencies come first, so that a change to the code does not install them again.
COPY requirements.lock ./
RUN python -m venv /opt/venv && /opt/venv/bin/pip install --no-deps -r requirements.lock
COPY pyproject.toml README.md .env.sample ./
COPY config/default.yaml config/
COPY datasets/schema.json datasets/
COPY datasets/course datasets/course
COPY datasets/gold datasets/gold
COPY src src
RUN /opt/venv/bin/pip install --no-deps . && /opt/venv/bin/pip check

FROM python:3.11-slim
# The home folder holds the downloaded model. Any user may write to it, so that the image runs as the project's owner.
RUN useradd --uid 1000 --create-home lamb && chmod 1777 /home/lamb && install -d -o lamb -g lamb /project
COPY --from=build /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH HOME=/home/lamb PYTHONUNBUFFERED=1
USER 1000:1000
WORKDIR /project
EXPOSE 8090
# As Ctrl-C does, this makes a run store what it has.
STOPSIGNAL SIGINT
ENTRYPOINT ["lamb-eval"]
CMD ["--help"]
