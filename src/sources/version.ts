/** A version as Masterminds/semver reads it. Build metadata plays no part in any comparison. */
export interface SemanticVersion {
  /** Major, minor and patch. */
  numbers: readonly [bigint, bigint, bigint];
  prerelease: readonly string[];
}

const IDENTIFIERS = String.raw`[\da-zA-Z-]+(?:\.[\da-zA-Z-]+)*`;
export const SUFFIXES = String.raw`(?:-(${IDENTIFIERS}))?(?:\+${IDENTIFIERS})?`;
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

export function comparePrereleases(a: readonly string[], b: readonly string[]): number {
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
