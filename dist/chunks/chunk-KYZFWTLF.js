import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/config/limits.ts
var MIB = 1024 * 1024;
var SECOND = 1e3;
var LIMITS = {
  fileBytes: 64 * MIB,
  downloadBytes: 256 * MIB,
  unpackedBytes: 512 * MIB,
  archiveEntries: 1e5,
  outputBytes: 128 * MIB,
  aliasNodes: 1e6,
  nesting: 200,
  kustomizationDepth: 32,
  emittedDepth: 8,
  requestIdleMs: 30 * SECOND,
  requestMs: 300 * SECOND,
  processMs: 300 * SECOND
};

export {
  LIMITS
};
