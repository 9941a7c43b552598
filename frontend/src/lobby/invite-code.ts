/** A table's code, in halves that are easier to read out. */
export function spaced(code: string): string {
  return code.replace(/^.{5}/, '$& ');
}
