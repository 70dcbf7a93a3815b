name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      RELEASE_TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # This builds the zip and the manifest, and tests what it built.
      - run: bash .ci/run
      - run: npm pack --ignore-scripts --pack-destination release
      - run: >-
          gh release create "$RELEASE_TAG" --verify-tag --notes-file CHANGELOG.md
          dist/system.json release/lampbearer.zip release/*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
