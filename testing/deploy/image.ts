import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, matchesGlob } from 'node:path';
import { ROOT } from '../../scripts/workspace.mjs';
import { installNode, run } from './tools';

/** The Dockerfile's absolute paths. A stage has them below a folder of its own. */
const OWN_PATHS = /(?<=^|[\s=])\/(src|app|data)\b/g;

/**
 * Follows the Dockerfile's steps on this machine, with conda-forge's Node in place of the base image.
 * Gives the last stage. It knows only the instructions that the file has, and fails on any other.
 */
export function buildImage(folder) {
  const context = copyContext(join(folder, 'context'));
  const stages = new Map();
  const nodes = new Map();
  let stage = null;

  const instructions = {
    FROM(text) {
      const [, major, name = 'image'] = /^node:(\d+)\S*(?: AS (\w+))?$/.exec(text);
      if (!nodes.has(major)) nodes.set(major, installNode(major, join(folder, `node-${major}`)));
      const root = join(folder, name);
      const inside = (words) => words.replace(OWN_PATHS, `${root}/$1`);
      stage = { inside, env: { PATH: `${nodes.get(major)}:/usr/bin:/bin` } };
      stages.set(name, stage);
    },
    WORKDIR(path) {
      stage.cwd = stage.inside(path);
      mkdirSync(stage.cwd, { recursive: true });
    },
    COPY(text) {
      const [, name, paths] = /^(?:--from=(\w+) )?(.+)$/.exec(text);
      const sources = (name ? stages.get(name).inside(paths) : paths).split(' ');
      const target = join(stage.cwd, sources.pop());
      mkdirSync(dirname(target), { recursive: true });
      const merge = sources.length === 1 ? ['-T'] : [];
      run('cp', ['-a', ...merge, ...sources, target], { cwd: context });
    },
    RUN(command) {
      // The machine's own settings stay, such as its registry. Those of the npm that started this don't.
      const outer = Object.entries(process.env).filter(([name]) => !/^npm_/.test(name));
      const env = { ...Object.fromEntries(outer), ...stage.env };
      execFileSync('sh', ['-c', stage.inside(command)], { cwd: stage.cwd, env, stdio: 'inherit' });
    },
    ENV(text) {
      for (const pair of stage.inside(text).replace('$PATH', stage.env.PATH).split(' ')) {
        const [name, value] = pair.split('=');
        stage.env[name] = value;
      }
    },
    USER(ids) {
      [stage.uid, stage.gid] = ids.split(':').map(Number);
    },
    HEALTHCHECK(text) {
      stage.healthCheck = text.split(' CMD ')[1];
    },
    ENTRYPOINT(json) {
      stage.entrypoint = JSON.parse(json);
    },
    VOLUME() {},
    EXPOSE() {},
  };

  for (const line of linesOf('Dockerfile')) {
    console.log(line);
    const [, instruction, text] = /^(\w+) (.+)$/.exec(line);
    instructions[instruction](text);
  }
  return stage;
}

/** The files that Git knows and .dockerignore lets through. Of its lines, the last to match decides. */
function copyContext(folder) {
  const rules = linesOf('.dockerignore');
  const matches = (file, rule) => matchesGlob(file, `${rule.replace(/^!/, '')}{,/**}`);
  const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
  });
  for (const file of files.split('\0')) {
    if (!rules.findLast((rule) => matches(file, rule))?.startsWith('!')) continue;
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), readFileSync(join(ROOT, file)));
  }
  return folder;
}

function linesOf(file) {
  const text = readFileSync(join(ROOT, file), 'utf8').replace(/\\\n\s*/g, '');
  return text.split('\n').filter((line) => line && !line.startsWith('#'));
}
