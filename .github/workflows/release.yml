name: Release

# A tag publishes. A manual run only builds and tests. Any job that fails may be run again.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  PINNED_RUST: "1.95.0"
  PINNED_MATURIN: v1.17.0
  PINNED_PIP: pip==26.3.1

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
          - { name: macos-arm64, runner: macos-26, target: aarch64 }
          - { name: windows-x86_64, runner: windows-2025, target: x64 }
          - { name: windows-arm64, runner: windows-11-arm, target: aarch64 }
    name: ${{ matrix.platform.name }} ${{ matrix.python }}
    runs-on: ${{ matrix.platform.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: ${{ matrix.python }}
      - run: python -m tools.pypi_page
      - uses: PyO3/maturin-action@e83996d129638aa358a18fbd1dfb82f0b0fb5d3b # v1.51.0
        with:
          maturin-version: ${{ env.PINNED_MATURIN }}
          rust-toolchain: ${{ env.PINNED_RUST }}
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
          python -m pip install "$PINNED_PIP"
          python -m pip install "$(echo dist/*.whl)[server]" --group test -c constraints.txt
          CI='' python -m pytest
      - name: Test the wheel on Alpine
        if: matrix.platform.linux == 'musllinux_1_2'
        env:
          PYTHON: ${{ matrix.python }}
        run: |
          docker run --rm --volume "$PWD:/checkout" --workdir /checkout \
            --env PYTHON --env PINNED_PIP "quay.io/pypa/musllinux_1_2_$(uname -m)" sh -ec '
              "python$PYTHON" -m venv /venv
              /venv/bin/python -m pip install "$PINNED_PIP"
              /venv/bin/python -m pip install "$(echo dist/*.whl)[server]" --group test \
                -c constraints.txt
              /venv/bin/python -m pytest'

      - uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: dist-${{ matrix.platform.name }}-${{ matrix.python }}
          path: dist
          overwrite: true

  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.11"
      - run: python -m tools.pypi_page
      - uses: PyO3/maturin-action@e83996d129638aa358a18fbd1dfb82f0b0fb5d3b # v1.51.0
        with:
          maturin-version: ${{ env.PINNED_MATURIN }}
          rust-toolchain: ${{ env.PINNED_RUST }}
          command: sdist
          args: --out dist
      - name: Install it and play
        run: |
          rustup toolchain install "$PINNED_RUST" --profile minimal
          rustup default "$PINNED_RUST"
          python -m pip install "$PINNED_PIP"
          python -m pip install dist/*.tar.gz -c constraints.txt --build-constraint constraints.txt
          naipes-fast watch escoba --seed 1
          naipes-fast watch chinchon --seed 1
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(naipes-fast --version)" = "naipes-fast ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: dist-sdist
          path: dist
          overwrite: true

  javascript:
    runs-on: ubuntu-24.04
    # The tests unpack Debian's Jest, so this runs where CI does. The tag is PINNED_RUST's.
    container: rust:1.95.0-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y python3-venv zip
      - run: rustup target add wasm32-unknown-unknown
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3
        with:
          micromamba-version: 2.9.0-0
      - run: python3 dev.py js
      - run: python3 dev.py test tests/javascript
      - run: cd dist && zip -r naipes-fast-site.zip site
      - uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: release-javascript
          path: dist/naipes-fast-*
          overwrite: true

  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-26 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: aarch64-pc-windows-msvc, runner: windows-11-arm }
          # This runner has the NDK, and sets ANDROID_NDK_HOME.
          - { target: aarch64-linux-android, runner: ubuntu-24.04 }
          - { target: armv7-linux-androideabi, runner: ubuntu-24.04 }
          - { target: x86_64-linux-android, runner: ubuntu-24.04 }
    name: native ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$PINNED_RUST" --profile minimal -t ${{ matrix.target }}
      - run: rustup default "$PINNED_RUST"
      - run: python dev.py native ${{ matrix.target }}
      - uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: release-native-${{ matrix.target }}
          path: dist/naipes-*
          if-no-files-found: error
          overwrite: true

  jar:
    needs: native
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          pattern: release-native-*
          merge-multiple: true
          path: dist
      - run: python -m tools.jar
      - uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: release-native-jar
          path: dist/naipes-*.jar
          if-no-files-found: error
          overwrite: true

  examples:
    needs: jar
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, examples: c java }
          - { runner: ubuntu-24.04-arm, examples: c java }
          - { runner: macos-15-intel, examples: c java }
          - { runner: macos-26, examples: c java }
          - { runner: windows-2025, examples: java }
          - { runner: windows-11-arm, examples: java }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          pattern: release-native-*
          merge-multiple: true
          path: dist
      - run: python -m tools.examples ${{ matrix.examples }}

  publish-pypi:
    if: github.event_name == 'push'
    needs: [wheel, sdist, javascript, examples]
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write # Trusted publishing: no token is stored.
    steps:
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@dc37677b2e1c63e2034f94d8a5b11f265b73ba33 # v1.14.2
        with:
          skip-existing: true # PyPI refuses a file twice, so a second run sends only the rest.

  publish-github:
    if: github.event_name == 'push'
    needs: [wheel, sdist, javascript, examples]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - name: Attach every release-* artifact to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber files/*

  publish-site:
    if: github.event_name == 'push'
    needs: [wheel, sdist, javascript, examples]
    runs-on: ubuntu-24.04
    environment: github-pages # Its deployment rules must allow the tags v*.
    permissions:
      id-token: write
      pages: write
    steps:
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          name: release-javascript
      - run: unzip -q naipes-fast-site.zip
      # deploy-pages refuses two artifacts of one name, so each attempt names its own.
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          name: pages-${{ github.run_attempt }}
          path: site
      - uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
        with:
          artifact_name: pages-${{ github.run_attempt }}
