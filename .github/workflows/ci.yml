name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  everything:
    runs-on: ubuntu-24.04
    # Debian packages Chromium and its driver; Ubuntu only points to a snap.
    container: rust:1.95-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y python3-venv
      - run: rustup component add clippy rustfmt
      - run: rustup target add wasm32-unknown-unknown
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run

  platforms:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04-arm, python: "3.15t" }
          - { runner: macos-latest, python: "3.15" }
          - { runner: windows-latest, python: "3.13" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: "1.94" # The oldest that the project supports.
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: rustup toolchain install 1.94 --profile minimal
      - run: python -m pip install --upgrade pip
      - run: python -m pip install ".[server]" --group test
      - run: python -m pytest
        env:
          CI: "" # Tests that need Chromium or qemu skip here; the job above runs them.
