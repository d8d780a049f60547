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
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python -m pip install build markdown-it-py twine
      - name: Point the README's pictures and links at this release
        run: |
          export HERE="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          perl -0pi -e 's{(!\[[^]]*\]\()(?!https?://)}{$1$ENV{HERE}/raw/$ENV{GITHUB_REF_NAME}/}g' README.md
          perl -0pi -e 's{\]\((?!https?://|#)}{]($ENV{HERE}/blob/$ENV{GITHUB_REF_NAME}/}g' README.md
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
