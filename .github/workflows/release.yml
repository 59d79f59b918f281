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
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64
      - run: pip install --requirement scripts/requirements.txt
      - run: rustup update stable && rustup default stable && rustup target add ${{ matrix.targets }}
      - run: scripts/release.py --tag "$GITHUB_REF_NAME" ${{ matrix.targets }}
      - uses: actions/upload-artifact@v4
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
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - shell: bash
        run: |
          pip install --no-index --find-links dist guohezu
          test "$(guohezu count 8 6 0 4)" = 1617

  draft:
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - run: sort --key 2 ./*/SHA256SUMS > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*/guohezu-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
