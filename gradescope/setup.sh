#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. nimwalk itself needs no package.
set -euo pipefail
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    openjdk-17-jdk-headless g++ python3 universal-ctags bubblewrap
chmod +x /autograder/source/nimwalk
