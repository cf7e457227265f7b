const LONGEST = 200;

/** One line on something that zod has found wrong, led by the field's name. */
export function describeIssue(issue?: { path: PropertyKey[]; message?: string }): string {
  const field = issue?.path.join('.') ?? '';
  return `${field}${field && ': '}${issue?.message ?? 'It is not valid.'}`.slice(0, LONGEST);
}
