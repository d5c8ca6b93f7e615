import { randomBytes } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { STORAGE_LIMIT, storedSize } from "../../src/helm/stored-release.ts";
import { configMap } from "../flux/manifests.ts";
import { openServices } from "../support/tools.ts";
import { chartOf } from "./chart-support.ts";

const services = openServices();
afterAll(services.dispose);

test("a large certificate bundle counts wherever it lies among text that compresses well", async () => {
  const chart = await chartOf(services, {});
  const filler = (bytes: number) => Array(bytes / 50_000).fill(configMap("filler", { text: "a".repeat(50_000) }));
  const bundle = configMap("bundle", { text: randomBytes(850_000).toString("base64") });
  const sizeOf = (...objects: object[]) => storedSize(chart, {}, objects.map((object) => ({ object })) as any);
  for (const before of [50_000, 1_500_000])
    expect(sizeOf(...filler(before), bundle, ...filler(7_000_000 - before))).toBeGreaterThan(STORAGE_LIMIT);
  expect(sizeOf(...filler(7_000_000))).toBeUndefined();
});
