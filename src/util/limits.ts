const MIB = 1024 * 1024;
const SECOND = 1000;

/** Every limit on foreign input, each far above real use. docs/limits.md states them. */
export const LIMITS = {
  fileBytes: 64 * MIB,
  downloadBytes: 256 * MIB,
  manifestBytes: 4 * MIB,
  unpackedBytes: 512 * MIB,
  archiveEntries: 100_000,
  outputBytes: 128 * MIB,
  toolMemoryBytes: 2048 * MIB,
  cacheBytes: 512 * MIB,
  aliasNodes: 1_000_000,
  nesting: 200,
  kustomizationDepth: 32,
  parentsOnLevel: 5000,
  emittedDepth: 8,
  emittedReleases: 2000,
  submoduleDepth: 10,
  addressLength: 8192,
  redirects: 10,
  tagPages: 1000,
  retryWaitMs: 30 * SECOND,
  requestIdleMs: 30 * SECOND,
  requestMs: 300 * SECOND,
  renderMs: 60 * SECOND,
  processMs: 300 * SECOND,
} as const;
