import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { withBuild } from "../../src/kustomize/patches/build.ts";
import { probeAll, probeInput, probeStep, unmatchedPatches } from "../../src/kustomize/patches/probe.ts";
import { selects } from "../../src/kustomize/patches/select.ts";
import { runKustomize } from "../../src/kustomize/run.ts";
import { toYaml } from "../../src/yaml/parse.ts";
import { add, deployment, json, merge } from "../support/patches.ts";
import { openServices, testFolder } from "../support/tools.ts";

const { runtime, dispose } = openServices();
afterAll(dispose);

const items = [
  deployment("a", {}, { labels: { tier: "web", rank: "2" } }),
  deployment("b", {}, { namespace: "apps", labels: { tier: "db" } }),
  { apiVersion: "v1", kind: "Namespace", metadata: { name: "a", annotations: { note: "x" } } },
].map((object) => ({ object }));

const oneOf = (...values: string[]) => fc.constantFrom(...values);

test("our reading of a target agrees with kustomize", async () => {
  const targets = fc.record(
    {
      kind: oneOf("Deployment", "Dep", "(?i)namespace|deployment", ".*"),
      group: oneOf("apps", "core", ".*"),
      name: oneOf("a", "a|b", "b*", "[^a]"),
      namespace: oneOf("default", "apps", ".*"),
      labelSelector: oneOf("tier", "!tier", "tier!=web", "tier in (web, x),rank>1", "tier notin (db)", "tier == db"),
      annotationSelector: oneOf("note=x", "!note"),
    },
    { requiredKeys: [] },
  );
  await withBuild(runtime, [{ items }], (build) =>
    fc.assert(
      fc.asyncProperty(targets, async (target) => {
        const input = await probeInput(build, [], { target, patch: "" });
        const ours = items.filter((item) => selects(target, item));
        expect(input?.selected.map(({ object }) => object)).toEqual(ours.map(({ object }) => object));
      }),
      { seed: 1, numRuns: 50 },
    ),
  );
});

test("one probed build agrees with a build for each prefix", async () => {
  const patch = fc
    .tuple(
      fc.constantFrom(
        { name: "a" },
        { name: "b" },
        { name: "c" },
        { labelSelector: "tier=db" },
        { annotationSelector: "note" },
      ),
      fc.constantFrom(
        add("/x", 1),
        add("/x", 2),
        add("/metadata/labels", { tier: "db" }),
        add("/metadata/annotations", {}),
      ),
    )
    .map(([target, operation]) => json(target, operation));
  const rename = fc.constant(json({ name: "b" }, add("/metadata/name", "c")));
  await withBuild(runtime, [{ items }], (build) =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(patch, patch, rename), { minLength: 3, maxLength: 4 }), async (patches) => {
        const steps = await Promise.all(patches.map((one, index) => probeStep(build, patches.slice(0, index), one)));
        expect(await probeAll(build, items, patches)).toEqual(
          steps.map(({ selected, changed }) => ({ selected, changed })),
        );
      }),
      { seed: 1, numRuns: 8 },
    ),
  );
});

test("a Kustomization's own patches are probed through the caller's build", async () => {
  const folder = testFolder();
  writeFileSync(join(folder, "objects.yaml"), items.map(({ object }) => toYaml(object)).join("---\n"));
  const build = async (patches: readonly unknown[]) => {
    writeFileSync(join(folder, "kustomization.yaml"), toYaml({ resources: ["objects.yaml"], patches }));
    const result = await runKustomize(runtime, folder);
    return result.kind === "built" ? result.text : undefined;
  };
  const patches = [
    json({ name: "b" }, add("/x")),
    merge({ name: "b" }, { ...deployment("any"), $patch: "delete" }),
    json({ name: "b" }, add("/x")),
    merge(undefined, deployment("a")),
    json({ name: "typo" }, add("/x")),
  ];
  expect(await unmatchedPatches(patches, build)).toEqual([2, 4]);
});

test("a failed build's reason holds no scratch path", async () => {
  const folder = testFolder();
  writeFileSync(join(folder, "kustomization.yaml"), "resources: [absent.yaml]\nbases: []\n");
  const result = await runKustomize(runtime, folder);
  expect(result).toEqual({ kind: "failed", reason: expect.stringMatching(/^accumulating.*absent\.yaml/) });
  expect(JSON.stringify(result)).not.toContain(folder);
});
