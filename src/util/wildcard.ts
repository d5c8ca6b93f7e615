/** Whether `text` is these parts in order, with any text between them. */
export function matchesParts([first = "", ...rest]: readonly string[], text: string): boolean {
  const last = rest.pop();
  if (last === undefined) return first === text;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const part of rest) {
    const at = text.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return text.slice(from).endsWith(last);
}

/** `*` stands for any text. */
export const matchesWildcard = (pattern: string, text: string): boolean => matchesParts(pattern.split("*"), text);
