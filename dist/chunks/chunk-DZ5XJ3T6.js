import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/sources/version.ts
var IDENTIFIERS = String.raw`[\da-zA-Z-]+(?:\.[\da-zA-Z-]+)*`;
var SUFFIXES = String.raw`(?:-(${IDENTIFIERS}))?(?:\+${IDENTIFIERS})?`;
var VERSION = new RegExp(String.raw`^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?${SUFFIXES}$`);
var UINT64_END = 2n ** 64n;
function parseVersion(text) {
  const [whole, major = "0", minor = "0", patch = "0", suffix] = VERSION.exec(text) ?? [];
  const numbers = [BigInt(major), BigInt(minor), BigInt(patch)];
  const prerelease = suffix?.split(".") ?? [];
  const valid = whole && numbers.every((part) => part < UINT64_END) && !prerelease.some((part) => /^0\d+$/.test(part));
  return valid ? { numbers, prerelease } : void 0;
}
function isFullVersion(text) {
  return text.split(".").length >= 3 && parseVersion(text) !== void 0;
}
function isStrictVersion(text) {
  return /^(?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*)(?:$|[-+])/.test(text) && parseVersion(text) !== void 0;
}
var order = (a, b) => Number(a > b) - Number(a < b);
function compareIdentifiers(a, b) {
  const [first, second] = [a, b].map(
    (part) => /^\d+$/.test(part) && BigInt(part) < UINT64_END ? BigInt(part) : void 0
  );
  if (first !== void 0 && second !== void 0) return order(first, second);
  return order(first === void 0, second === void 0) || order(a, b);
}
function comparePrereleases(a, b) {
  const differences = a.slice(0, b.length).map((part, index) => compareIdentifiers(part, b[index]));
  return differences.find(Boolean) ?? order(a.length, b.length);
}
function compareVersions(a, b) {
  return a.numbers.map((part, index) => order(part, b.numbers[index])).find(Boolean) ?? (order(a.prerelease.length === 0, b.prerelease.length === 0) || comparePrereleases(a.prerelease, b.prerelease));
}
function sortVersions(texts) {
  return texts.flatMap((text) => {
    const version = parseVersion(text);
    return version ? [{ text, version }] : [];
  }).sort((a, b) => compareVersions(b.version, a.version));
}

// src/sources/version-range.ts
var LONGEST_RANGE = 512;
var MOST_ALTERNATIVES = 32;
var SPACE = String.raw`[ \t\n\f\r]`;
var PART = String.raw`[\dxX*|]+`;
var PATTERN = String.raw`v?(${PART})(?:\.(${PART}))?(?:\.(${PART}))?${SUFFIXES}`;
var HYPHEN_RANGE = new RegExp(`${SPACE}*(?<from>${PATTERN})${SPACE}+-${SPACE}+(?<to>${PATTERN})${SPACE}*`, "g");
var BOUND = new RegExp(`(!=|>=|=>|<=|=<|~>|[=><~^]|)${SPACE}*${PATTERN}`, "g");
function parseBound([, operator = "", major, minor, patch, prerelease]) {
  const parts = [major, minor, patch, void 0];
  const given = parts.findIndex((part) => part === void 0 || /^[xX*]$/.test(part));
  const numbers = [0, 1, 2].map((index) => index < given ? parts[index] : "0").join(".");
  const version = parseVersion(prerelease ? `${numbers}-${prerelease}` : numbers);
  return version && { operator, version, given };
}
function parseAlternative(text) {
  const outline = text.replace(BOUND, (bound) => new RegExp(`^${SPACE}`).test(bound) ? " 0" : "0");
  if (!/^ ?0(?:(?: | ?, ?)0)* ?$/.test(outline.replace(new RegExp(`${SPACE}+`, "g"), " "))) return void 0;
  const bounds = [...text.matchAll(BOUND)].map(parseBound);
  return bounds.includes(void 0) ? void 0 : bounds;
}
function parseRange(range) {
  if (range.length > LONGEST_RANGE) return void 0;
  const alternatives = range.replace(HYPHEN_RANGE, ">= $<from>, <= $<to> ").split("||").map(parseAlternative);
  return alternatives.length > MOST_ALTERNATIVES || alternatives.includes(void 0) ? void 0 : alternatives;
}
function holds({ operator, version: bound, given }, version) {
  const comparison = compareVersions(version, bound);
  const compareFirst = (count) => {
    const at = version.numbers.slice(0, count).findIndex((part, index) => part !== bound.numbers[index]);
    return at < 0 ? 0 : Number(version.numbers[at] - bound.numbers[at]);
  };
  const partial = given === 1 || given === 2;
  const firstNonZero = bound.numbers.findIndex((part) => part !== 0n);
  const withinTilde = () => comparison >= 0 && (firstNonZero < 0 && !partial || compareFirst(given === 1 ? 1 : 2) === 0);
  switch (operator) {
    case "!=":
      if (!partial) return comparison !== 0;
      return compareFirst(given) !== 0 || given === 2 && comparePrereleases(version.prerelease, bound.prerelease) !== 0;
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
function admits(bounds, version) {
  if (version.prerelease.length > 0 && bounds.every((bound) => bound.version.prerelease.length === 0)) return false;
  return bounds.every((bound) => holds(bound, version));
}
function isValidRange(range) {
  return parseRange(range) !== void 0;
}
function highestMatch(range, versions) {
  const alternatives = parseRange(range) ?? [];
  const candidates = sortVersions(versions.filter(isFullVersion));
  return candidates.find(({ version }) => alternatives.some((bounds) => admits(bounds, version)))?.text;
}

export {
  parseVersion,
  isFullVersion,
  isStrictVersion,
  compareVersions,
  sortVersions,
  isValidRange,
  highestMatch
};
