import { execFileSync } from "node:child_process";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planOf } from "../../src/flux/plan.ts";
import { createBuilder } from "../../src/kustomize/build.ts";
import { outlineOf } from "../../src/kustomize/outline.ts";
import { splitBuild } from "../../src/kustomize/split.ts";
import { foreignArtifact } from "../../src/sources/artifact.ts";
import { configMap, fileSetOf, kustomization, release, stream } from "../flux/manifests.ts";
import { writeFiles } from "../support/fleet.ts";
import { lacksTools, testFolder, testServices } from "../support/tools.ts";

const described = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `f${n}`,
      { type: "string", description: `Field ${n}: $& ${"word ".repeat(30)}` },
    ]),
  );

const crd = (name: string, spec = {}) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `${name}s.example.test` },
  spec: {
    group: "example.test",
    ...spec,
    versions: [{ name: "v1", schema: { openAPIV3Schema: { properties: described(200) } } }],
  },
  status: { acceptedNames: {} },
});

const pod = (...names: string[]) => ({ containers: names.map((name) => ({ name, image: name })) });
const deployment = (name: string, ...containers: string[]) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name, namespace: "apps" },
  spec: { template: { spec: { ...pod(...containers), serviceAccountName: "shared" } } },
});
const annotated = (object: any, annotations: unknown) => ({ ...object, metadata: { ...object.metadata, annotations } });
const webhook = { strategy: "Webhook", webhook: { clientConfig: { service: { name: "hook", namespace: "apps" } } } };

const OBJECTS: ((name: string) => object)[] = [
  (name) => release(name, { values: { list: [{ name: "a" }], on: "yes", big: 12345678901234 } }),
  (name) => annotated(release(`${name}-a`, {}), { a: "first", z: "last\nline" }),
  (name) => annotated(release(`${name}-b`, {}), {}),
  (name) => annotated(configMap(`${name}-local`, {}), { "config.kubernetes.io/local-config": "true" }),
  (name) => release(`${name}-c`, { values: { extra: deployment("inner", "a", "b") } }),
  (name) => configMap(name, { text: "a\n---\n  annotations:\n" }),
  (name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } }),
  () => ({ apiVersion: "v1", kind: "Namespace", metadata: { name: "in-many" } }),
  () => ({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "shared", namespace: "apps" } }),
  (name) => deployment(name, "a", "b"),
  (name) => crd(name),
  (name) => crd(`${name}hook`, { conversion: webhook }),
];

const patch = (kind: string, body: unknown) => ({ target: { kind }, patch: stream(body) });
const FIELDS: object[] = [
  {},
  { namespace: "moved" },
  { namePrefix: "p-" },
  { commonLabels: { team: "a" } },
  { configMapGenerator: [{ name: "generated", literals: ["a=b"] }] },
  { patches: [patch("HelmRelease", release("any", { values: { list: [{ name: "b" }] } }))] },
  { patches: [patch("HelmRelease", release("any", { values: { extra: deployment("inner", "c") } }))] },
  { patches: [patch("(Deployment|Bucket)", deployment("any", "c"))] },
  { patches: [patch("Bucket", release("any", {}))] },
  { patches: [{ target: { kind: "Bucket" }, patch: "not: a patch" }] },
  { patches: [patch("CustomResourceDefinition", [{ op: "add", path: "/spec/versions/0/served", value: true }])] },
  {
    patches: [
      patch("HelmRelease", [{ op: "replace", path: "/kind", value: "Bucket" }]),
      patch("Bucket", release("x", { a: 1 })),
    ],
  },
];

const app = fc.record({
  objects: fc.uniqueArray(fc.nat(OBJECTS.length - 1), { minLength: 1, maxLength: 3 }),
  fields: fc.array(fc.constantFrom(...FIELDS), { maxLength: 2 }),
});

function requestsFor(files: Record<string, string>, folders: string[]) {
  const source = fileSetOf(files);
  return folders.map((name) => {
    const { closure, folder } = planOf(foreignArtifact(source), kustomization(name, name), undefined);
    return { source, closure, folder, cacheable: false };
  });
}

function countingBuilder() {
  const { runtime, sources } = testServices();
  const counted = { runs: 0 };
  const kustomize: typeof runtime.kustomize = (...args) => {
    counted.runs++;
    return runtime.kustomize(...args);
  };
  return { counted, build: createBuilder({ ...runtime, kustomize }, sources) };
}

describe.skipIf(lacksTools("kustomize"))("builds that are split or pooled", () => {
  test("give kustomize's own output for each folder, byte for byte, and fail where it does", async () => {
    const apps = fc.sample(app, { seed: 19, numRuns: 70 });
    const files: Record<string, string> = {};
    for (const [index, { objects, fields }] of apps.entries()) {
      files[`a${index}/objects.yaml`] = stream(...objects.map((each) => OBJECTS[each]!(`a${index}`)));
      files[`a${index}/kustomization.yaml`] = stream(Object.assign({ resources: ["objects.yaml"] }, ...fields));
    }
    const root = testFolder();
    writeFiles(root, files);
    const requests = requestsFor(
      files,
      apps.map((_, index) => `a${index}`),
    );
    const { build } = countingBuilder();
    for (const [index, built] of (await Promise.all(requests.map(build))).entries()) {
      let alone: string | undefined;
      try {
        alone = execFileSync("kustomize", ["build", path.join(root, `a${index}`)], { encoding: "utf8", stdio: "pipe" });
      } catch {}
      expect(built.kind === "built" ? built.text : undefined, `a${index}`).toBe(alone);
    }
    const splits = requests.map(splitBuild);
    expect(splits.filter((each) => each?.isolated).length).toBeGreaterThan(10);
    expect(splits.filter((each) => each?.asides.length).length).toBeGreaterThan(10);
  });

  const hooked = (conversion: string) => stream(crd("a")).replace("\nspec:\n", `\nspec:\n  conversion:${conversion}\n`);
  const hook = `webhook: ${JSON.stringify(webhook.webhook)}`;
  test.each<[string, string, object]>([
    ["a comment in a CRD's conversion", hooked(`\n    # Why.\n    strategy: Webhook\n    ${hook}`), { namespace: "b" }],
    ["a quoted strategy", hooked(`\n    strategy: "Webhook"\n    ${hook}`), { namespace: "b" }],
    ["a conversion on one line", hooked(` {strategy: Webhook, ${hook}}`), { namespace: "b" }],
    [
      "a record of the transformers",
      stream(release("a", {})),
      { buildMetadata: ["transformerAnnotations"], patches: [patch("Bucket", release("any", {}))] },
    ],
  ])("give kustomize's own output with %s", async (_, objects, fields) => {
    const files = { "a/o.yaml": objects, "a/kustomization.yaml": stream({ resources: ["o.yaml"], ...fields }) };
    const root = testFolder();
    writeFiles(root, files);
    const text = execFileSync("kustomize", ["build", path.join(root, "a")], { encoding: "utf8" });
    expect(await countingBuilder().build(requestsFor(files, ["a"])[0]!)).toEqual({ kind: "built", text, gaps: [] });
  });

  test("an outline has the same Flux objects and ConfigMaps as the whole", async () => {
    const apps = fc.sample(app, { seed: 20, numRuns: 40 });
    const files: Record<string, string> = {};
    for (const [index, { objects, fields }] of apps.entries()) {
      files[`a${index}/objects.yaml`] = stream(
        ...[...new Set([0, 9, ...objects])].map((each) => OBJECTS[each]!(`a${index}`)),
      );
      files[`a${index}/kustomization.yaml`] = stream(Object.assign({ resources: ["objects.yaml"] }, ...fields));
    }
    const { build } = countingBuilder();
    const documentsOf = (built: any, kinds: RegExp) =>
      built.text.split(/^---\n/m).filter((text: string) => kinds.test(text));
    let shorter = 0;
    for (const request of requestsFor(
      files,
      apps.map((_, index) => `a${index}`),
    )) {
      const [whole, outline] = await Promise.all([build(request), build({ ...request, ...outlineOf(request) })]);
      if (whole.kind !== "built" || outline.kind !== "built") continue;
      const deciding = /^kind: (HelmRelease|ConfigMap)$/m;
      expect(documentsOf(outline, deciding)).toEqual(documentsOf(whole, deciding));
      if (documentsOf(outline, /^kind: Deployment$/m).length === 0) shorter++;
    }
    expect(shorter).toBeGreaterThan(20);
  });

  test.each(["|\n      a=x\n      y", ">\n      a=x\n      y", "|\n      a=y\n# end", '"a=y\\n"'])(
    "a file may end in %j",
    async (end) => {
      const files = {
        "a/o.yaml": stream(configMap("o", {})),
        "a/kustomization.yaml": `resources: [o.yaml]\nconfigMapGenerator:\n- name: g\n  literals:\n    - ${end}`,
      };
      const root = testFolder();
      writeFiles(root, files);
      const text = execFileSync("kustomize", ["build", path.join(root, "a")], { encoding: "utf8" });
      expect(await countingBuilder().build(requestsFor(files, ["a"])[0]!)).toMatchObject({ text });
    },
  );

  test("start kustomize once for many small folders, each with any annotations", async () => {
    const names = Array.from({ length: 12 }, (_, index) => `a${index}`);
    const objectOf = (name: string, index: number) => OBJECTS[index % 3]!(name);
    const files = Object.fromEntries(names.map((name, index) => [`${name}/o.yaml`, stream(objectOf(name, index))]));
    const [pooled, single] = [countingBuilder(), countingBuilder()];
    const results = await Promise.all(requestsFor(files, names).map(pooled.build));
    for (const [index, request] of requestsFor(files, names).entries())
      expect(results[index]).toEqual(await single.build(request));
    expect([pooled.counted.runs, single.counted.runs]).toEqual([1, 12]);
  });

  test("build the schemas of shared CRDs once", async () => {
    const overlay = (name: string) => stream({ resources: ["../crds.yaml"], commonLabels: { name } });
    const files = {
      "crds.yaml": stream(crd("a")),
      "x/kustomization.yaml": overlay("x"),
      "y/kustomization.yaml": overlay("y"),
    };
    const { build, counted } = countingBuilder();
    const results = await Promise.all(requestsFor(files, ["x", "y"]).map(build));
    expect(results).toMatchObject(Array(2).fill({ text: expect.stringContaining("Field 199") }));
    expect(counted.runs).toBe(3);
  });
});
