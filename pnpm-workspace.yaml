packages:
  - apps/*
  - packages/*

# Packages name each other by plain version, so that `npm pack` gives a tarball that installs.
linkWorkspacePackages: true

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
