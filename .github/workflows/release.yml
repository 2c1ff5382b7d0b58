name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          # Linux builds in a container with glibc 2.28, and so needs no newer one.
          manylinux: "2_28"
          args: --release --locked --out dist
      - name: Take the binary that the wheel holds
        run: |
          mkdir release
          cp dist/*.whl release/
          cp "target/${{ matrix.target }}/release/bishops${{ matrix.ending }}" \
            "release/bishops-${{ matrix.target }}${{ matrix.ending }}"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: release

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: web/build
      - run: zip -r ../../bishops-site.zip .
        working-directory: web/dist
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: bishops-site.zip

  publish:
    needs: [build, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes bishops*
        env:
          GH_TOKEN: ${{ github.token }}
