name: Playground and studio

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: "20.19"
          cache: npm
      - run: npm ci --include=dev --ignore-scripts --no-audit --no-fund
      - run: node scripts/compile.js
      - run: node dist/cli/bin.js play --out out/site
      - run: node dist/cli/bin.js studio --out out/site/studio
      - uses: actions/upload-pages-artifact@v5
        with:
          path: out/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
