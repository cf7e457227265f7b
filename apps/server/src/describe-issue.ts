import type { z } from 'zod';

const LONGEST = 200;

/** One line on the first thing that is wrong, led by the field's name. */
export function describeIssue(error: z.core.$ZodError | undefined): string {
  const issue = error?.issues[0];
  if (!issue) return 'It is not valid.';
  const field = issue.path.join('.');
  return `${field}${field && ': '}${issue.message}`.slice(0, LONGEST);
}
