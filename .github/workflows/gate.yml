name: Gate

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: gate-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '25'
          cache: maven
      - name: Gate the changed servers
        # A pull request is checked out as its merge, whose first parent is the target branch.
        run: scripts/ci/gate-changes.sh HEAD^1 results/ci-gate --budget 50m
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: gate
          path: results/ci-gate
          if-no-files-found: ignore
