name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  TABLESIDE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - name: Run every check, as root for the network namespaces
        run: sudo bash .ci/run

  test-elsewhere:
    needs: linux # for the font
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: debian-files
          path: build/cache/debian-files/
      - run: python packaging/build.py wheel # which also puts the font among the resources
      - run: python packaging/bootstrap.py setup
      - name: Run the tests that need no network namespace
        shell: bash
        env:
          PYTHONUTF8: "1" # the tests read their own files without naming an encoding
        run: |
          PATH="$PWD/.venv/bin:$PWD/.venv/Scripts:$PATH"
          pytest tests/engine tests/qtclient tests/packaging

  linux:
    runs-on: ubuntu-24.04
    # A bundle runs on the C library that it was built with, or a later one.
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3 xauth xvfb
      - uses: actions/checkout@v5
      - run: python3 packaging/build.py wheel deb portable
      - name: Install the .deb and start it
        run: |
          apt-get install -y ./dist/*.deb
          xvfb-run python3 packaging/smoke.py tableside
      - name: Unpack the archive and start it
        run: |
          mkdir /tmp/portable
          tar -xf dist/*.tar.xz --strip-components=1 -C /tmp/portable
          xvfb-run python3 packaging/smoke.py /tmp/portable/tableside
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-python
          path: dist/
      - uses: actions/upload-artifact@v4
        with:
          name: debian-files
          path: build/cache/debian-files/

  linux-arm64:
    runs-on: ubuntu-24.04-arm
    container: debian:13 # PySide's wheels for arm64 need its C library
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3 xauth xvfb
      - uses: actions/checkout@v5
      - run: python3 packaging/build.py deb
      - name: Install the .deb and start it
        run: |
          apt-get install -y ./dist/*.deb
          xvfb-run python3 packaging/smoke.py tableside
      - uses: actions/upload-artifact@v4
        with:
          name: linux-arm64
          path: dist/*.deb

  windows:
    needs: linux
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: debian-files
          path: build/cache/debian-files/
      - run: choco install nsis --no-progress -y
      - run: python packaging/build.py windows
      - name: Install it, and see its firewall rules
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          netsh advfirewall firewall show rule name=Tableside
      - name: Start it
        run: |
          $app = "$env:ProgramFiles/Tableside"
          python packaging/smoke.py "$app/tableside-console.exe" "$app/tableside.exe"
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*-windows*

  macos:
    needs: linux
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: debian-files
          path: build/cache/debian-files/
      - run: python packaging/build.py macos
      - name: Open the disk image and start the app
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          python packaging/smoke.py "$RUNNER_TEMP/image/Tableside.app/Contents/MacOS/tableside"
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.dmg
