name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: 1.96.0
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: actions/cache@v5
        with:
          path: .tools
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/setup.sh') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        env:
          HUNCH_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Play rounds on the site that is about to be published
        run: scripts/test rounds
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
