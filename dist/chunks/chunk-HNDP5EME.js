import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  quote,
  quoteValue
} from "./chunk-ITJGERHY.js";
import {
  compareVersions,
  isValidRange,
  parseVersion,
  sortVersions
} from "./chunk-DZ5XJ3T6.js";

// src/sources/missing.ts
var MissingError = class extends Error {
};
var NEAREST_COUNT = 5;
function nearest(wanted, available) {
  const sorted = sortVersions(available);
  if (sorted.length === 0) return available.slice(0, NEAREST_COUNT);
  const pivot = parseVersion(/\d+(\.\d+){0,2}/.exec(wanted)?.[0] ?? "");
  const higher = pivot ? sorted.filter(({ version }) => compareVersions(version, pivot) > 0).length : 0;
  const start = Math.max(0, Math.min(higher - 2, sorted.length - NEAREST_COUNT));
  return sorted.slice(start, start + NEAREST_COUNT).map(({ text }) => text);
}
function missingVersion(sentence, wanted, available) {
  const others = nearest(wanted, available);
  return new MissingError(others.length > 0 ? `${sentence} The nearest are ${quote(others.join(", "))}.` : sentence);
}
function requireValidRange(range) {
  if (!isValidRange(range)) throw new MissingError(`${quoteValue(range)} is neither a version nor a valid range.`);
}

export {
  MissingError,
  missingVersion,
  requireValidRange
};
