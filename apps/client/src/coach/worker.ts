import { perform, type Job, type JobName } from './jobs.ts';

self.addEventListener('message', ({ data, ports }: MessageEvent<Job<JobName>>) => {
  ports[0]?.postMessage(perform(data));
});
