#!/bin/sh
# Installs the peers from their registries, once.
set -e
cd "$(dirname "$0")"
[ -d node_modules ] || npm ci
[ -d .venv ] || python3 -m venv .venv
.venv/bin/pip install --quiet --disable-pip-version-check -r requirements.txt
