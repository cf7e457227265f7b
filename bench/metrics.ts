import { makeSecret } from '@sappers/sdk';

/** For the servers that a benchmark starts. */
export const METRICS_TOKEN = makeSecret();

export async function readMetric(url: string, name: string): Promise<number> {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const metrics = await (await fetch(`${url}metrics`, { headers })).text();
  return Number(new RegExp(`^${name} (.+)$`, 'm').exec(metrics)?.[1]);
}
