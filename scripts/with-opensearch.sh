#!/usr/bin/env bash
# Runs a command with OPENSEARCH_HOME set, first installing OpenSearch from conda-forge if need be.
# The tests start and stop their own nodes: scripts/with-opensearch.sh npm run test:opensearch
set -euo pipefail

if [[ -z "${OPENSEARCH_HOME:-}" ]]; then
  # Not under the home folder, which the user that OpenSearch runs as may be unable to enter.
  prefix="${CURBSIDE_OPENSEARCH_PREFIX:-/tmp/curbside-opensearch-$(id -u)}"
  export OPENSEARCH_HOME="$prefix/libexec/opensearch" OPENSEARCH_JAVA_HOME="$prefix/lib/jvm"
  # The package lacks this folder, and a node cannot make it. It is made last, so it marks a whole installation.
  if [[ ! -d "$OPENSEARCH_HOME/plugins" ]]; then
    umask 022
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge 'opensearch=3'
    mkdir "$OPENSEARCH_HOME/plugins"
  fi
fi
exec "$@"
