name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The engines come from Debian's packages.
    container: node:20.19-bookworm
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD"
      - run: bash .ci/run

  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: ["20.19", "22", "24"]
        exclude:
          # The job above is this one.
          - os: ubuntu-latest
            node: "20.19"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test
      - run: npm run test:slow

  install:
    strategy:
      fail-fast: false
      matrix:
        npm: ["11", "12"]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
          check-latest: true
      - run: npm install --global npm@${{ matrix.npm }}
      - run: npm run setup
      - run: npm run test:install
