type Part = "*" | ((character: string) => boolean);

const PART = /\*+|\?|\[(\^?)((?:(?:\\.|[^\\\]-])(?:-(?:\\.|[^\\\]-]))?)+)\]|\\(.)|([^[\\])/suy;
const RANGE = /\\?(.)(?:-\\?(.))?/gsu;

const codeOf = (character: string): number => character.codePointAt(0) as number;

function classOf(body: string, negated: boolean): Part {
  const ranges = [...body.matchAll(RANGE)].map(([, low = "", high = low]) => [codeOf(low), codeOf(high)] as const);
  return (character) => ranges.some(([low, high]) => low <= codeOf(character) && codeOf(character) <= high) !== negated;
}

/**
 * Go's `path.Match`, or undefined for a malformed pattern. `*` and `?` do not match `separator`.
 * It is no regular expression, so that a pattern of many stars cannot take exponential time.
 */
export function goGlob(pattern: string, separator?: string): ((name: string) => boolean) | undefined {
  const parts: Part[] = [];
  for (PART.lastIndex = 0; PART.lastIndex < pattern.length; ) {
    const match = PART.exec(pattern);
    if (!match) return undefined;
    const [text, negated, body, escaped, plain] = match;
    if (text.startsWith("*")) parts.push("*");
    else if (text === "?") parts.push((character) => character !== separator);
    else if (body) parts.push(classOf(body, negated === "^"));
    else parts.push((character) => character === (escaped ?? plain));
  }
  return (name) => matches(parts, [...name], separator);
}

function matches(parts: readonly Part[], name: readonly string[], separator: string | undefined): boolean {
  let star: { next: number; end: number } | undefined;
  let next = 0;
  for (let at = 0; at < name.length; ) {
    const part = parts[next];
    if (part === "*") {
      star = { next: ++next, end: at };
    } else if (part?.(name[at] as string)) {
      next++;
      at++;
    } else if (star && name[star.end] !== separator) {
      next = star.next;
      at = ++star.end;
    } else {
      return false;
    }
  }
  return parts.slice(next).every((part) => part === "*");
}
