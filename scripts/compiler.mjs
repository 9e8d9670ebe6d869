import { spawnSync } from 'node:child_process';

/** Exits, saying what to install, unless node-gyp has all that it needs. */
export function requireCompiler() {
  // There it finds Visual Studio by itself, off the PATH.
  if (process.platform === 'win32') return;
  const { CC, CXX, PYTHON } = process.env;
  const needs = {
    'a C compiler': [CC ?? 'cc'],
    'a C++ compiler': CXX ? [CXX] : ['g++', 'c++'],
    make: ['make', 'gmake'],
    'Python 3': [PYTHON ?? 'python3', 'python'],
  };
  const missing = Object.entries(needs).flatMap(([need, names]) => (names.some(runs) ? [] : need));
  if (missing.length === 0) return;

  console.error(`On Node 20, Stowage compiles SQLite, and this machine lacks ${new Intl.ListFormat('en').format(missing)}.
Use Node 22 or later, which needs no compiler, or install one with:

  sudo apt-get install build-essential python3    (Debian, Ubuntu)
  xcode-select --install    (macOS)`);
  process.exit(1);
}

/** macOS has stubs under these names, so finding one is not enough. @param {string} command */
function runs(command) {
  return spawnSync(`${command} --version`, { shell: true, stdio: 'ignore' }).status === 0;
}
