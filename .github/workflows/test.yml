name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/clipspace
            ~/.cargo/registry
            target
          key: test-${{ hashFiles('Cargo.lock', 'dev') }}
      - run: rustup update stable
      - run: ./dev test
      - run: ./dev package

  # These runners have no dependable OpenGL, so they run the tests that need none.
  elsewhere:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: "cargo test --locked --test suite -- links:: arithmetic:: fuzz::lesson_files fuzz::formulas a_file_as_people a_fault_names two_windows"
      - run: cargo run --locked -- --lang zh-Hant list
