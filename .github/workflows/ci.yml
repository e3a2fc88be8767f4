name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        java: ['17', '25']
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven

      # .ci/run gets JDK 8, a JDK for Windows and actionlint from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
        if: runner.os == 'Linux'
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - name: Lint, test and smoke run (Linux)
        if: runner.os == 'Linux'
        run: PATH=$PATH:$RUNNER_TEMP/bin bash .ci/run

      - name: Install wrk, and make room for many short connections (macOS)
        if: runner.os == 'macOS'
        run: |
          brew install wrk
          sudo sysctl -w net.inet.ip.portrange.first=10000 net.inet.tcp.msl=100 kern.ipc.somaxconn=4096
      - name: Install ab, and make room for many short connections (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install apache-httpd --no-progress --params '"/installLocation:C:\tools /noService"'
          Add-Content $env:GITHUB_PATH 'C:\tools\Apache24\bin'
          netsh int ipv4 set dynamicport tcp start=10000 num=55000

      - name: Lint and test (macOS, Windows)
        if: runner.os != 'Linux'
        run: mvn --batch-mode --no-transfer-progress verify -Plint
      - name: Smoke run (macOS)
        if: runner.os == 'macOS'
        run: scripts/run-all.sh --preset smoke --out results/ci-smoke
      - name: Smoke run (Windows)
        if: runner.os == 'Windows'
        shell: cmd
        run: scripts\run-all.cmd --preset smoke --out results\ci-smoke

      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: smoke-${{ matrix.os }}-jdk${{ matrix.java }}
          path: results/ci-smoke
          if-no-files-found: ignore
