/** Our parts read none of these from their context, and their full types overflow the type checker. */
export interface UnusedContext {
  document: never;
  source: never;
  fields: never;
}
