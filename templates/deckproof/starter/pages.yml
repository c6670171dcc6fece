# Builds the report and publishes it on GitHub Pages.
#
# The folder that holds report.toml and .github must be the root of the repository.
# Once, in the repository's settings, set Pages > Source to "GitHub Actions".
# SOURCE below is where pip gets Deckproof: a git+https address, or the path of a wheel that you
# commit here. If it is empty, fill it in or set the repository variable DECKPROOF_SOURCE.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

env:
  SOURCE: ${{ vars.DECKPROOF_SOURCE || 'INSTALLED_FROM' }}

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "PYTHON_VERSION"
      - run: pip install --constraint .github/versions.txt "${SOURCE:?Set the repository variable DECKPROOF_SOURCE}"
      # With its own copy of Pyodide, the page for visitors' questions needs no other host.
      - run: npm install --no-save --no-audit --no-fund --prefix "$RUNNER_TEMP" pyodide@0.29.5
      - run: deckproof build report.toml --out site --pyodide "$RUNNER_TEMP/node_modules/pyodide"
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
