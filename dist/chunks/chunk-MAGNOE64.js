import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/config/limits.ts
var MIB = 1024 * 1024;
var SECOND = 1e3;
var LIMITS = {
  fileBytes: 64 * MIB,
  downloadBytes: 256 * MIB,
  manifestBytes: 4 * MIB,
  unpackedBytes: 512 * MIB,
  archiveEntries: 1e5,
  outputBytes: 128 * MIB,
  toolMemoryBytes: 2048 * MIB,
  cacheBytes: 512 * MIB,
  aliasNodes: 1e6,
  nesting: 200,
  kustomizationDepth: 32,
  parentsOnLevel: 5e3,
  emittedDepth: 8,
  emittedReleases: 2e3,
  submoduleDepth: 10,
  addressLength: 8192,
  redirects: 10,
  tagPages: 1e3,
  retryWaitMs: 30 * SECOND,
  requestIdleMs: 30 * SECOND,
  requestMs: 300 * SECOND,
  renderMs: 60 * SECOND,
  processMs: 300 * SECOND
};

export {
  LIMITS
};
