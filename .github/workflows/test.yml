name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - name: Install the DICOM programs that check our results
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -qq --no-install-recommends dcmtk dicom3tools orthanc
      - run: python -m pip install --editable ".[dev]"
      - name: Lint and check types
        if: runner.os == 'Linux'
        run: ruff check . && ruff format --check . && lint-imports && mypy
      - run: python -m pytest
