# docker compose up app                  the web app; its log has the address, with the token
# docker compose run --rm runner ARGS    any lamb-eval command
x-lamb-eval: &lamb-eval
  build: .
  init: true
  user: "${LAMB_EVAL_USER:-1000:1000}"
  volumes:
    - "${LAMB_EVAL_PROJECT:-.}:/project"
    - models:/home/lamb
  extra_hosts:
    - "host.docker.internal:host-gateway"
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 70s

services:
  app:
    <<: *lamb-eval
    command: [serve, --host, 0.0.0.0, --no-browser]
    ports:
      - "127.0.0.1:8090:8090"

  runner:
    <<: *lamb-eval
    profiles: [runner]
    command: [run]

volumes:
  models:
