name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, as root, where the tests install Chromium, Firefox and a software Vulkan driver for themselves.
    # Its Node is the oldest that the project supports.
    container:
      image: node:20-bookworm
      options: --shm-size=2g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      # Firefox will not start in a home folder that belongs to another user.
      - run: HOME=/root .ci/run
      - run: HOME=/root npm run test:long
