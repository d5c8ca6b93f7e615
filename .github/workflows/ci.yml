name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # The tests take kube-apiserver, etcd, flux, act and actionlint from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/micromamba/micromamba
      - run: echo "$RUNNER_TEMP/micromamba" >> "$GITHUB_PATH"
      - run: .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Make a repository of the example
        run: |
          cp -R fixtures/example "$RUNNER_TEMP/example"
          git -C "$RUNNER_TEMP/example" init --quiet
      - id: example
        uses: ./
        continue-on-error: true
        with:
          working-directory: ${{ runner.temp }}/example
          all: true
          token: ""
      - name: The broken patch, and only that, fails
        env:
          VERDICT: ${{ steps.example.outputs.verdict }}
          REPORT: ${{ steps.example.outputs.report }}
        run: |
          test "$VERDICT" = fail
          jq --exit-status '[.findings[] | select(.severity == "error").rule] == ["patch-failed"]' "$REPORT"
