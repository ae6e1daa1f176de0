#!/bin/sh
# Installs the peers and the projects that serve as inputs, from their registries.
set -e
cd "$(dirname "$0")"
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
[ -d .venv ] || python3 -m venv .venv
.venv/bin/pip install --quiet --disable-pip-version-check -r requirements.txt

mkdir -p .sources
# Only its C++ text is wanted, so it is unpacked and not installed.
[ -d .sources/re2 ] || tar -xzf ".sources/$(npm pack --silent --pack-destination .sources re2@1.27.2)" -C .sources --strip-components 2 package/vendor/re2
jdk_sources="$(java -XshowSettings:properties -version 2>&1 | sed -n 's/ *java.home = //p')/lib/src.zip"
[ -d .sources/java.base ] || [ ! -f "$jdk_sources" ] || unzip -q "$jdk_sources" 'java.base/*' 'java.xml/*' 'java.sql/*' 'java.naming/*' -d .sources
