name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python -m pip install build markdown-it-py twine
      - name: Fill in this repository's addresses
        env:
          GH_TOKEN: ${{ github.token }}
        # If the repository has no Pages site, the links lead to the manual's source files.
        run: |
          MANUAL_URL=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || MANUAL_URL=""
          MANUAL_URL="$MANUAL_URL" python .ci/fill_in_urls.py
      - run: python -m build && twine check --strict dist/* && python .ci/pypi_links.py dist/*.whl
      - name: Check that the tag is the version
        run: test -f "dist/uno_rules-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist

  publish:
    needs: [tests, build]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
