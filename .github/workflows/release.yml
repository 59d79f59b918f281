# On a tag such as v0.1.0, builds the release files and attaches them to a draft release.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - runner: ubuntu-latest
            targets: x86_64-unknown-linux-gnu x86_64-pc-windows-gnu
          - runner: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64
      - run: pip install --requirement scripts/requirements.txt
      - run: rustup update stable && rustup default stable && rustup target add ${{ matrix.targets }}
      - run: scripts/release.py --tag "$GITHUB_REF_NAME" ${{ matrix.targets }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ runner.os }}
          path: dist/

  try:
    needs: build
    strategy:
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          sparse-checkout: docs
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - shell: bash
        run: |
          pip install --no-index --find-links dist guohezu
          test "$(guohezu count 8 6 0 4)" = 1617
      - name: Check a right and a wrong source with the system's compiler
        shell: bash
        run: |
          sed s/continue/break/ docs/sol.cpp > right.cpp
          guohezu check right.cpp
          status=0
          guohezu check docs/sol.cpp --json > wrong.json || status=$?
          cat wrong.json
          test "$status" = 1
          grep -qF '"mistakes":["edge-not-cut"]' wrong.json
          grep -qF '"search":"found"' wrong.json

  draft:
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
      - run: sort --key 2 ./*/SHA256SUMS > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*/guohezu-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
