/** Something the user can put right, said in one line. */
export class CommandError extends Error {
  constructor(message: string) {
    super(message.replace(/\s*[\r\n]\s*/g, " "));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
