import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

// V8 answers a flag that it no longer knows on stderr, and its version tag follows the flags that it took.
test.each([
  [0, "false"],
  [300e6, "true"],
])("with %d bytes held, V8 takes the flags: %s", (bytes, changed) => {
  const script = `
    import { cachedDataVersionTag } from "node:v8";
    import { holdBackHeap } from "${new URL("../../src/runtime/heap.ts", import.meta.url)}";
    globalThis.held = Buffer.alloc(${bytes}, 1);
    const before = cachedDataVersionTag();
    await holdBackHeap();
    process.stdout.write(String(cachedDataVersionTag() !== before));`;
  const args = ["--import=tsx", "--input-type=module", "--eval", script];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" })).toMatchObject({ stdout: changed, stderr: "" });
});
