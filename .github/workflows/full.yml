name: Full suite

on:
  schedule:
    - cron: '17 2 * * 0'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '25'
          cache: maven
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: PATH=$PATH:$RUNNER_TEMP/bin bash .ci/run --weekly

  full:
    # A job may last six hours, and all the scenarios together come close to that.
    strategy:
      fail-fast: false
      matrix:
        scenario: [hello, hello-close, hello-paced, json, sleep, cpu, pipelined]
    runs-on: ubuntu-latest
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '25'
          cache: maven
      - name: Measure
        run: scripts/run-all.sh --preset full --tool builtin --scenario "$SCENARIO" --out results/ci-full
        env:
          SCENARIO: ${{ matrix.scenario }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: full-${{ matrix.scenario }}
          path: results/ci-full
