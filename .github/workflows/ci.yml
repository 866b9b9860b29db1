name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
          cache: maven
      # Tests that need OpenGL, Godot or ffmpeg skip on the other two.
      - name: Install what the tests drive
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libpangoft2-1.0-0 fontconfig \
            fonts-dejavu-core godot3-server ffmpeg espeak-ng
      - name: Test
        run: mvn --batch-mode --no-transfer-progress verify
      - name: Package
        run: java packaging/Distribution.java
      - uses: actions/upload-artifact@v4
        with:
          name: rig2d-${{ runner.os }}
          path: |
            target/dist/*.zip
            target/dist/SHA256SUMS
          if-no-files-found: error
