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
    permissions:
      contents: read
      pages: read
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
      - id: pages
        uses: actions/configure-pages@v6
      # The variable lists relays with spaces between them. `none` leaves out several phones.
      - run: |
          set -o noglob  # A token or a password may hold ? or *.
          options=()
          for relay in $RELAYS; do [ "$relay" = none ] || options+=(--relay "$relay"); done
          gaple build --out site --url "$SITE_URL" "${options[@]}"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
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
