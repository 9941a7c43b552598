#!/usr/bin/env bash
# Installs what the tests start, where it is missing: Chromium, WebKit, Firefox, Redis, PostgreSQL, Caddy and ntfy.
set -euo pipefail

has() { command -v "$1" > /dev/null; }

# Debian 12 has no ntfy. Its tests are skipped without it.
ntfy="$(cd "$(dirname "$0")/.." && pwd)/.tools/ntfy"
if [ ! -x "$ntfy/bin/ntfy" ] && has micromamba; then
  echo "Installing ntfy"
  micromamba create --quiet --yes --prefix "$ntfy" --override-channels --channel conda-forge 'ntfy>=2.17' ||
    echo "ntfy could not be installed, so its tests will be skipped." >&2
fi

missing=()
has chromium || has chromium-browser || has google-chrome || missing+=(chromium chromium-headless-shell)
has WebKitWebDriver || missing+=(webkit2gtk-driver libgl1-mesa-dri)
has Xvfb || missing+=(xvfb)
has firefox-esr || has firefox || missing+=(firefox-esr)
has caddy || missing+=(caddy)
has redis-server || missing+=(redis-server)
has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' > /dev/null || missing+=(postgresql)
[ ${#missing[@]} -eq 0 ] && exit 0

if ! has apt-get; then
  echo "The tests need these on the PATH: ${missing[*]}." >&2
  exit 1
fi
echo "Installing ${missing[*]}"
as_root=(env DEBIAN_FRONTEND=noninteractive)
[ "$(id -u)" -eq 0 ] || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get -qq update
"${as_root[@]}" apt-get -qq install --no-install-recommends "${missing[@]}" > /dev/null
