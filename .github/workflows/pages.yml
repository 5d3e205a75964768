name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  build:
    needs: checks
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # This builds the site with the pyodide-build that pyproject.toml pins, as Checks did.
      - run: pip install .
      # The variable lists relays with spaces between them. `none` leaves out several phones.
      - run: |
          options=()
          for relay in $RELAYS; do [ "$relay" = none ] || options+=(--relay "$relay"); done
          gaple build --out site "${options[@]}"
        env:
          RELAYS: ${{ vars.GAPLE_RELAYS || 'wss://test.mosquitto.org:8081' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
