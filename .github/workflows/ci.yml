# Tests each push. Once that passes, main is published on GitHub Pages, and a tag gets its archives.
# A fork must first enable Actions, and set Pages > Source to "GitHub Actions".
name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/tools
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk mono-mcs nginx-light
      - run: cargo xtask test
      - name: Write the site that was tested
        run: NAVTRACE_PAGE=target/site-release target/debug/navtrace site _site
      - uses: actions/upload-pages-artifact@v4

  publish:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  archive:
    needs: test
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        # The older Ubuntu, so that its command runs with an older glibc too.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/tools
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: target/dist/*.tar.gz
          if-no-files-found: error

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
      - run: |
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" ./*.tar.gz --clobber
