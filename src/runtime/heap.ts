/** Setting a flag discards the code cache of Node's own modules, which a small run would feel. */
const LARGE_BYTES = 300e6;

/**
 * Once a run is large, has V8 collect its garbage sooner. By default it lets the old generation grow fourfold, and
 * allocates there whatever outlived a collection before, as the lines of a large diff do.
 */
export async function holdBackHeap(): Promise<void> {
  if (process.memoryUsage.rss() < LARGE_BYTES) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--heap-growing-percent=50");
  setFlagsFromString("--no-allocation-site-pretenuring");
}
