import type { Input, JobName, Output, Reply } from './jobs.ts';

let running: Worker | null = null;

/** Starts the solver's worker, unless it is running. One that fails is started anew next time. */
export function startSolver(): Worker {
  if (running) return running;
  running = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  running.addEventListener('error', () => (running = null));
  return running;
}

/** Puts a question to the solver, which runs in a worker so that the board never waits for it. */
export function analyse<Name extends JobName>(
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  const worker = startSolver();
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error('The solver could not be loaded.'));
    const { port1: answers, port2 } = new MessageChannel();
    answers.onmessage = ({ data }: MessageEvent<Reply<Name>>) => {
      answers.close();
      worker.removeEventListener('error', fail);
      if ('output' in data) resolve(data.output);
      else reject(new Error(data.failure));
    };
    worker.addEventListener('error', fail, { once: true });
    worker.postMessage({ name, input }, [port2]);
  });
}
