version: 1
include:
  - en/index.yaml
  - es/index.yaml
  - ca/index.yaml
  - eu/index.yaml
