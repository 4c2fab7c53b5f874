name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # check:docs reads the first release's manual from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          check-latest: true
          # It would call pnpm, which is not installed until `npm run setup` fetches it.
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # .ci/run installs these only as root. The runner has Chromium already.
      - name: Install what the tests use
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq -y --no-install-recommends ruby zsh fish gnome-keyring dbus
      - run: .ci/run
