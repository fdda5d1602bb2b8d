name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that is not being retired, so that the programs run on older systems too.
          - { name: linux, os: ubuntu-24.04, packages: linux editor }
          - { name: web, os: ubuntu-24.04, packages: web }
          - { name: windows, os: windows-latest, packages: windows editor }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable && rustup default stable
      - run: tools/setup.sh
      - run: for package in $PACKAGES; do cargo xtask dist "$package" ${ADDRESS:+--address "$ADDRESS"}; done
        env:
          PACKAGES: ${{ matrix.packages }}
          ADDRESS: ${{ vars.PUBLIC_ADDRESS }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --title "$GITHUB_REF_NAME" --notes "" ./*.zip
        env:
          GH_TOKEN: ${{ github.token }}
