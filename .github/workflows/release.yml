name: Release

# A tag publishes. A manual run only builds and tests.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        # Python 3.11 gives the abi3 wheel, which serves every later version that has a GIL; and
        # 3.15t the abi3t wheel, which serves every later version.
        python: ["3.11", "3.14t", "3.15t"]
        platform:
          - { name: glibc-x86_64, runner: ubuntu-24.04, target: x86_64, linux: "2014" }
          - { name: glibc-arm64, runner: ubuntu-24.04-arm, target: aarch64, linux: "2014" }
          - { name: musl-x86_64, runner: ubuntu-24.04, target: x86_64, linux: musllinux_1_2 }
          - { name: musl-arm64, runner: ubuntu-24.04-arm, target: aarch64, linux: musllinux_1_2 }
          - { name: macos-x86_64, runner: macos-15-intel, target: x86_64 }
          - { name: macos-arm64, runner: macos-latest, target: aarch64 }
          - { name: windows-x86_64, runner: windows-latest, target: x64 }
          - { name: windows-arm64, runner: windows-11-arm, target: aarch64 }
    name: ${{ matrix.platform.name }} ${{ matrix.python }}
    runs-on: ${{ matrix.platform.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m tools.pypi_page
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.platform.target }}
          manylinux: ${{ matrix.platform.linux || 'auto' }}
          args: >-
            --release --locked --out dist
            --interpreter python${{ matrix.platform.linux && matrix.python || '' }}
            ${{ matrix.python == '3.15t' && '--features pyo3/abi3t-py315' || '' }}
      - run: git restore README.md

      # CI is emptied so that tests which need Chromium or qemu skip.
      - name: Test the wheel
        if: matrix.platform.linux != 'musllinux_1_2'
        run: |
          python -m pip install --upgrade pip
          python -m pip install "$(echo dist/*.whl)[server]" --group test
          CI='' python -m pytest
      - name: Test the wheel on Alpine
        if: matrix.platform.linux == 'musllinux_1_2'
        env:
          PYTHON: ${{ matrix.python }}
        run: |
          docker run --rm --volume "$PWD:/checkout" --workdir /checkout --env PYTHON \
            "quay.io/pypa/musllinux_1_2_$(uname -m)" sh -ec '
              "python$PYTHON" -m venv /venv
              /venv/bin/python -m pip install --upgrade pip
              /venv/bin/python -m pip install "$(echo dist/*.whl)[server]" --group test
              /venv/bin/python -m pytest'

      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.platform.name }}-${{ matrix.python }}
          path: dist

  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m tools.pypi_page
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Install it and play
        run: |
          python -m pip install dist/*.tar.gz
          naipes-fast watch escoba --seed 1
          naipes-fast watch chinchon --seed 1
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(naipes-fast --version)" = "naipes-fast ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v6
        with:
          name: dist-sdist
          path: dist

  javascript:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup target add wasm32-unknown-unknown
      - run: python dev.py js
      - run: python dev.py test tests/javascript
      - run: cd dist && zip -r naipes-fast-site.zip site
      - uses: actions/upload-artifact@v6
        with:
          name: javascript
          path: dist/naipes-fast-*
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  publish-javascript:
    if: github.event_name == 'push'
    needs: [wheel, sdist, javascript]
    runs-on: ubuntu-24.04
    environment: github-pages # Its deployment rules must allow the tags v*.
    permissions:
      contents: write
      id-token: write
      pages: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: javascript
      - name: Attach the package and the site to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes naipes-fast-*
      - uses: actions/deploy-pages@v4

  publish:
    if: github.event_name == 'push'
    needs: [wheel, sdist, javascript]
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write # Trusted publishing: no token is stored.
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
