name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  packages:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged # the clean root needs mounts
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: ./build.sh test platforms
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist
