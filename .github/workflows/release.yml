name: Release

# Publishing the release v1.2.3 moves the tag v1 to it.
on:
  release:
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version package.json)"
      - name: dist/ is built from this source
        run: |
          npm ci
          npm run bundle
          test -z "$(git status --porcelain -- dist)"

  # Apart from the job above, so that no dependency runs beside a token that may write.
  major-tag:
    needs: verify
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Move the major tag, unless a later release has it
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          newest="$(git tag --list --sort=version:refname | grep -E "^$major\.[0-9]+\.[0-9]+$" | tail -n 1)"
          if [ "$newest" = "$GITHUB_REF_NAME" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          fi
