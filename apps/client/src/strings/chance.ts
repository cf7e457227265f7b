import { msg } from '@lit/localize';
import { percentOf } from '@sappers/solver';
import { fill } from '../language/fill.ts';
import { percent } from '../language/formats.ts';

/** `12%`, or `about 12%` if it is an estimate. */
export function chance(risk: number, exact = true): string {
  const share = percent(percentOf(risk) / 100);
  return exact ? share : fill(msg('about {share}'), { share });
}
