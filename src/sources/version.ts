/** A version as Masterminds/semver reads it. Build metadata plays no part in any comparison. */
interface SemanticVersion {
  /** Major, minor and patch. */
  numbers: readonly [bigint, bigint, bigint];
  prerelease: readonly string[];
}

const IDENTIFIERS = String.raw`[\da-zA-Z-]+(?:\.[\da-zA-Z-]+)*`;
const SUFFIXES = String.raw`(?:-(${IDENTIFIERS}))?(?:\+${IDENTIFIERS})?`;
const VERSION = new RegExp(String.raw`^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?${SUFFIXES}$`);
const UINT64_END = 2n ** 64n;

/** Lenient: `v1`, `1.2` and `1.02.3` are versions. */
export function parseVersion(text: string): SemanticVersion | undefined {
  const [whole, major = "0", minor = "0", patch = "0", suffix] = VERSION.exec(text) ?? [];
  const numbers = [BigInt(major), BigInt(minor), BigInt(patch)] as const;
  const prerelease = suffix?.split(".") ?? [];
  const valid = whole && numbers.every((part) => part < UINT64_END) && !prerelease.some((part) => /^0\d+$/.test(part));
  return valid ? { numbers, prerelease } : undefined;
}

/** What Flux asks of a version before it tries a range on it. */
export function isFullVersion(text: string): boolean {
  return text.split(".").length >= 3 && parseVersion(text) !== undefined;
}

/** What Helm asks of a registry's tag. */
export function isStrictVersion(text: string): boolean {
  return /^(?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*)(?:$|[-+])/.test(text) && parseVersion(text) !== undefined;
}

const order = <Value>(a: Value, b: Value): number => Number(a > b) - Number(a < b);

function compareIdentifiers(a: string, b: string): number {
  const [first, second] = [a, b].map((part) =>
    /^\d+$/.test(part) && BigInt(part) < UINT64_END ? BigInt(part) : undefined,
  );
  if (first !== undefined && second !== undefined) return order(first, second);
  return order(first === undefined, second === undefined) || order(a, b);
}

function comparePrereleases(a: readonly string[], b: readonly string[]): number {
  const differences = a.slice(0, b.length).map((part, index) => compareIdentifiers(part, b[index] as string));
  return differences.find(Boolean) ?? order(a.length, b.length);
}

export function compareVersions(a: SemanticVersion, b: SemanticVersion): number {
  return (
    a.numbers.map((part, index) => order(part, b.numbers[index])).find(Boolean) ??
    (order(a.prerelease.length === 0, b.prerelease.length === 0) || comparePrereleases(a.prerelease, b.prerelease))
  );
}

/** The texts that are versions, highest first. Equals keep their order. */
export function sortVersions(texts: readonly string[]): { text: string; version: SemanticVersion }[] {
  return texts
    .flatMap((text) => {
      const version = parseVersion(text);
      return version ? [{ text, version }] : [];
    })
    .sort((a, b) => compareVersions(b.version, a.version));
}

/** Masterminds/semver's own limits. The first also bounds the backtracking of the patterns below. */
const LONGEST_RANGE = 512;
const MOST_ALTERNATIVES = 32;

interface Bound {
  operator: string;
  /** With zero for each part that is a wildcard or left out. */
  version: SemanticVersion;
  /** How many of the three numbers are written out. */
  given: number;
}

const SPACE = String.raw`[ \t\n\f\r]`;
const PART = String.raw`[\dxX*|]+`;
const PATTERN = String.raw`v?(${PART})(?:\.(${PART}))?(?:\.(${PART}))?${SUFFIXES}`;
const HYPHEN_RANGE = new RegExp(`${SPACE}*(?<from>${PATTERN})${SPACE}+-${SPACE}+(?<to>${PATTERN})${SPACE}*`, "g");
const BOUND = new RegExp(`(!=|>=|=>|<=|=<|~>|[=><~^]|)${SPACE}*${PATTERN}`, "g");

function parseBound([, operator = "", major, minor, patch, prerelease]: RegExpMatchArray): Bound | undefined {
  const parts = [major, minor, patch, undefined];
  const given = parts.findIndex((part) => part === undefined || /^[xX*]$/.test(part));
  const numbers = [0, 1, 2].map((index) => (index < given ? parts[index] : "0")).join(".");
  const version = parseVersion(prerelease ? `${numbers}-${prerelease}` : numbers);
  return version && { operator, version, given };
}

/** Bounds that must all hold, apart by white space or a comma. */
function parseAlternative(text: string): Bound[] | undefined {
  // A bound without an operator takes the space before it along.
  const outline = text.replace(BOUND, (bound) => (new RegExp(`^${SPACE}`).test(bound) ? " 0" : "0"));
  if (!/^ ?0(?:(?: | ?, ?)0)* ?$/.test(outline.replace(new RegExp(`${SPACE}+`, "g"), " "))) return undefined;
  const bounds = [...text.matchAll(BOUND)].map(parseBound);
  return bounds.includes(undefined) ? undefined : (bounds as Bound[]);
}

function parseRange(range: string): Bound[][] | undefined {
  if (range.length > LONGEST_RANGE) return undefined;
  const alternatives = range.replace(HYPHEN_RANGE, ">= $<from>, <= $<to> ").split("||").map(parseAlternative);
  return alternatives.length > MOST_ALTERNATIVES || alternatives.includes(undefined)
    ? undefined
    : (alternatives as Bound[][]);
}

/** The quirks around wildcards are the library's: `<=*` is `0.0.x`, and `~0.0.0` is everything. */
function holds({ operator, version: bound, given }: Bound, version: SemanticVersion): boolean {
  const comparison = compareVersions(version, bound);
  const compareFirst = (count: number): number => {
    const at = version.numbers.slice(0, count).findIndex((part, index) => part !== bound.numbers[index]);
    return at < 0 ? 0 : Number((version.numbers[at] as bigint) - (bound.numbers[at] as bigint));
  };
  const partial = given === 1 || given === 2;
  const firstNonZero = bound.numbers.findIndex((part) => part !== 0n);
  const withinTilde = (): boolean =>
    comparison >= 0 && ((firstNonZero < 0 && !partial) || compareFirst(given === 1 ? 1 : 2) === 0);

  switch (operator) {
    case "!=":
      if (!partial) return comparison !== 0;
      return (
        compareFirst(given) !== 0 || (given === 2 && comparePrereleases(version.prerelease, bound.prerelease) !== 0)
      );
    case ">":
      return (partial ? compareFirst(given) : comparison) > 0;
    case "<":
      return comparison < 0;
    case ">=":
    case "=>":
      return comparison >= 0;
    case "<=":
    case "=<":
      return (given === 3 ? comparison : compareFirst(given || 2)) <= 0;
    case "~":
    case "~>":
      return withinTilde();
    case "^":
      return comparison >= 0 && compareFirst(Math.min(firstNonZero + 1 || 3, given || 3)) === 0;
    default:
      return given === 3 ? comparison === 0 : withinTilde();
  }
}

function admits(bounds: readonly Bound[], version: SemanticVersion): boolean {
  if (version.prerelease.length > 0 && bounds.every((bound) => bound.version.prerelease.length === 0)) return false;
  return bounds.every((bound) => holds(bound, version));
}

export function isValidRange(range: string): boolean {
  return parseRange(range) !== undefined;
}

/** As Flux chooses: by Masterminds' rules, among versions of three parts. Of equals, the first. */
export function highestMatch(range: string, versions: readonly string[]): string | undefined {
  const alternatives = parseRange(range) ?? [];
  const candidates = sortVersions(versions.filter(isFullVersion));
  return candidates.find(({ version }) => alternatives.some((bounds) => admits(bounds, version)))?.text;
}
