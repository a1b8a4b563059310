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
    container: rust:1.95.0-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y python3-venv
      - run: rustup component add clippy rustfmt
      - run: rustup target add wasm32-unknown-unknown
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3
        with:
          micromamba-version: 2.9.0-0
      - run: bash .ci/run
        env:
          HOME: /root # Firefox refuses to run as root in a home that another user owns.

  platforms:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04-arm, python: "3.15t" }
          - { runner: macos-26, python: "3.15" }
          - { runner: windows-2025, python: "3.13" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: "1.94" # The oldest that the project supports.
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: ${{ matrix.python }}
      - run: rustup toolchain install 1.94 --profile minimal
      - run: python -m pip install pip==26.3.1
      - run: >-
          python -m pip install ".[server]" --group test
          -c constraints.txt --build-constraint constraints.txt
      - run: python -m pytest
        env:
          CI: "" # Tests that need Chromium or qemu skip here; the job above runs them.
