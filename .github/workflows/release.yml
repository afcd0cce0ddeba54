# Builds every package. For a tag, it also drafts a release that holds them.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

env:
  RAVELIN_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  debian:
    runs-on: ubuntu-latest
    # The oldest system that the packages run on, and the one whose Qt they carry.
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        kinds: [deb rpm portable, windows]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends binutils bzip2 ca-certificates git libc6-dev zstd
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Install GCC and CMake
        run: .github/install-tools
      - if: matrix.kinds == 'windows'
        uses: actions/cache@v6
        with:
          path: |
            ~/.cache/ravelin/windows/compiler
            ~/.cache/ravelin/windows/libraries
          key: windows-${{ hashFiles('packaging/windows/build-qt', 'packaging/windows/mingw.cmake') }}
      - if: matrix.kinds != 'windows'
        run: ./dev test
      - run: ./dev package ${{ matrix.kinds }}
      - if: matrix.kinds != 'windows'
        run: ./dev prove unpacked
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.kinds }}
          path: build/packages/*

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: brew install cmake ninja pkgconf librsvg zstd qtbase qtmultimedia qttools qttranslations
      - run: |
          cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="$(brew --prefix)" -DRAVELIN_TESTS=OFF -DRAVELIN_PACKAGE=ON
          cmake --build build
          build/bin/ravelin-cli simulate tests/data/version-1/mill-road.rvreplay
          cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/cpack/*.dmg

  release:
    needs: [debian, macos]
    # A failure on macOS does not hold back the other platforms.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.debian.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sums=$(sha256sum ravelin*)
          echo "$sums" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ravelin* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
