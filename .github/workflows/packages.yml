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
          # A program needs the glibc that it was linked against, or a newer one. This image is Debian 12, with 2.36.
          - { name: linux, os: ubuntu-24.04, container: "rust:1-bookworm", packages: linux editor }
          - { name: web, os: ubuntu-24.04, packages: web }
          - { name: windows, os: windows-latest, packages: windows editor }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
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
      - name: Start the zips' programs on Debian 12
        if: matrix.name == 'linux'
        run: |
          grep -qx 'VERSION_ID="12"' /etc/os-release
          unzip -q dist/marginalia-linux.zip -d dist/game
          unzip -q dist/marginalia-editor-linux.zip -d dist/editor
          for program in game/marginalia editor/marginalia editor/editor editor/lab; do "dist/$program" --version; done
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
