// Carries out a Dockerfile with no Docker: each stage is a folder, and this machine is the base image.
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { cloneInto, newShell, run } from './clean-machine.ts';

export const isRoot = process.getuid() === 0;

/** Gives the last stage: its folder, and what its other instructions declare. */
export async function replayDockerfile(folder) {
  const context = join(folder, 'context');
  cloneInto(context, isInContext);
  const PATH = standIns(join(folder, 'stand-ins')) + delimiter + newShell().PATH;
  const stages = new Map();
  let stage;

  const instructions = {
    FROM(text) {
      const [parentName, name = 'last'] = text.split(' AS ');
      const parent = stages.get(parentName);
      const root = join(folder, name);
      stage = { image: parentName, workdir: '/', ...parent, env: { ...parent?.env }, root };
      if (parent) cpSync(parent.root, root, { recursive: true });
      stages.set(name, stage);
    },
    WORKDIR(path) {
      stage.workdir = path;
      mkdirSync(join(stage.root, path), { recursive: true });
    },
    COPY(text) {
      const [, from, paths] = /^(?:--from=(\S+) )?(.*)/.exec(text);
      const sources = paths.split(' ');
      const target = sources.pop();
      for (const source of sources) {
        const name = target.endsWith('/') ? basename(source) : '';
        const origin = join(from ? stages.get(from).root : context, source);
        const options = { recursive: true, verbatimSymlinks: true };
        cpSync(origin, join(stage.root, stage.workdir, target, name), options);
      }
    },
    async RUN(command) {
      const env = newShell({ ...stage.env, PATH });
      await run(['sh', '-c', command], { cwd: join(stage.root, stage.workdir), env });
    },
    ENV(text) {
      const [name, value] = text.split('=');
      stage.env[name] = value.replace(/^\//, `${stage.root}/`).replace('$PATH', PATH);
    },
    USER: (text) => (stage.user = text.split(':').map(Number)),
    VOLUME: (path) => (stage.volume = path),
    EXPOSE: (port) => (stage.port = Number(port)),
    // Only the exec form is JSON.
    HEALTHCHECK: (text) => (stage.healthCheck = JSON.parse(text.split(' CMD ')[1])),
    CMD: (text) => (stage.command = JSON.parse(text)),
  };

  for (const line of linesOf('Dockerfile')) {
    const [, name, text] = /^(\S+) (.*)/.exec(line);
    if (!instructions[name]) throw new Error(`The replay doesn't know ${name}.`);
    await instructions[name](text);
  }
  return { ...stage, images: new Set([...stages.values()].map(({ image }) => image)) };
}

function linesOf(path) {
  const lines = readFileSync(path, 'utf8')
    .replace(/\s*\\\n\s*/g, ' ')
    .split('\n');
  return lines.filter((line) => line && !line.startsWith('#'));
}

/** .dockerignore lets in the names that it lists with a "!", and nothing else. */
function isInContext(path) {
  return linesOf('.dockerignore').includes(`!${path.split('/')[0]}`);
}

/** Programs that do nothing here: the compiler must be installed already, and only root can chown. */
function standIns(folder) {
  mkdirSync(folder);
  for (const name of isRoot ? ['apt-get'] : ['apt-get', 'chown'])
    symlinkSync('/usr/bin/true', join(folder, name));
  return folder;
}
