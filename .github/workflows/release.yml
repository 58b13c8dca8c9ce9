# Tests every push and pull request. A tag such as v1.0.0 also publishes, as the package's trusted
# publisher on npm, which needs no token.
name: Test and release

on:
  pull_request:
  push:
    branches: [main]
    tags: ['v*']

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      # Chromium's sandbox needs user namespaces, which Ubuntu restricts.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  publish:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v4
      # Trusted publishing needs Node 22.14 and npm 11.5.1 or later. Node 24 comes with such an npm.
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          check-latest: true
      - run: npm ci
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(node --print "require('./package.json').version")"
      # Provenance requires `repository` to name the repository that the workflow runs in.
      - name: Set the repository
        run: npm pkg set repository.type=git repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm publish --provenance --access public
