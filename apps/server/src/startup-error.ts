/** Something that the operator can put right. Its message is one line, and names the cause. */
export class StartupError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
