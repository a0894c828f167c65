# A tag such as v0.1.0 makes a draft release: the site, and a program for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: ./dev test
      - run: test "v$(target/debug/clipspace --version | cut -d' ' -f2)" = "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: target/clipspace-site.tar.gz

  program:
    needs: site
    strategy:
      matrix:
        include:
          # The oldest Ubuntu, so that the program asks for the oldest glibc.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: clipspace
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack
        run: |
          cargo xtask notices "$TARGET" >clipspace/NOTICES.txt
          cp "target/$TARGET/release/clipspace$SUFFIX" README.md CHANGELOG.md clipspace/
          if [ "$RUNNER_OS" = Linux ]; then
            cp assets/clipspace.desktop clipspace/
            cp assets/icon.svg clipspace/clipspace.svg
          fi
          mkdir packed
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/clipspace-$TARGET.zip" clipspace
          else
            tar -czf "packed/clipspace-$TARGET.tar.gz" clipspace
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: packed/*

  publish:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
