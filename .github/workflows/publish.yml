# Puts main on GitHub Pages, and makes a release of each tag such as v0.2.0. See docs/hosting.md.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

# A deployment copies files from the one before it, so they take turns.
concurrency:
  group: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/headoff
          key: toolchain-${{ hashFiles('scripts/toolchain.js', 'cmake/libraries.cmake') }}
      - run: npm run build

      - run: node scripts/archive.js
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: build/release
          if-no-files-found: error

      - if: github.ref == 'refs/heads/main'
        id: pages
        uses: actions/configure-pages@v5
      - if: github.ref == 'refs/heads/main'
        run: node scripts/keep-earlier-files.js "$SITE"
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: archives
      # The archives are named after package.json, so a tag that disagrees with it finds none.
      - run: gh release create "$TAG" "headoff-site-${TAG#v}.zip" "headoff-${TAG#v}.tgz" --generate-notes
        env:
          TAG: ${{ github.ref_name }}
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
