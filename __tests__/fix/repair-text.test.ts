import { afterAll, describe, expect, test } from "vitest";
import { applyRepair } from "../../src/fix/repair-text.ts";
import { parseYaml, parseYamlDocuments } from "../../src/yaml/parse.ts";
import { add, checkRelease, deployment, json, merge } from "../support/patches.ts";
import { openServices } from "../support/tools.ts";

const services = openServices();
afterAll(services.dispose);

const POD = "/spec/template/spec";
const WEB = { kind: "Deployment", name: "web" };
const web = deployment("web");
const twoContainers = deployment("web", {
  containers: [
    { name: "main", image: "a" },
    { name: "side", image: "b" },
  ],
});

/** Checks the `patches` of the file's last document, writes the repair and checks the result. */
async function repairFile(text: string, documents: unknown[] = [web]) {
  const check = (source: string) => checkRelease(services, documents, parseYamlDocuments(source, "lenient").at(-1));
  const { repair } = (await check(text)).problems[0];
  const at = { document: parseYamlDocuments(text, "lenient").length - 1, path: ["patches", repair.entry.at(-1)] };
  const edited = applyRepair(text, at, repair);
  if (edited !== undefined) expect((await check(edited)).problems).toEqual([]);
  return edited;
}

describe("a target", () => {
  const body = `patch: '[{"op": "add", "path": "/spec/replicas", "value": 2}]'`;
  const file = (target: string) => `# top\n---\na: 1\n---\npatches:\n  - ${body}\n    target:${target}`;
  test.each([
    [
      "block",
      "\n      kind: Deployment\n      namespace: apps\n      name: web # it\n",
      "\n      kind: Deployment\n      name: web # it\n",
    ],
    ["a comment", "\n      namespace: apps # why\n      name: web\n", "\n      # why\n      name: web\n"],
    ["no final newline", "\n      name: web\n      namespace: apps", "\n      name: web"],
    ["flow, last", " { name: web, namespace: apps } # c\n", " { name: web } # c\n"],
    ["flow, first", ' {namespace: "apps", name: web}\n', " {name: web}\n"],
    ["a name", " {kind: Deployment, name: 'wep'}\n", " {kind: Deployment, name: 'web'}\n"],
    ["a kind", "\n      kind: deployment   # c\n", "\n      kind: Deployment   # c\n"],
  ])("%s", async (_, before, after) => {
    expect(await repairFile(file(before))).toBe(file(after));
  });

  test("is left alone where an anchor shares it or a variable writes it", () => {
    const repair = { kind: "target", description: "", selector: "name", from: "wep", to: "web" } as const;
    const at = { document: 0, path: ["patches", 0] };
    expect(applyRepair("patches:\n- target: &t {name: wep}\n- target: *t\n", at, repair)).toBeUndefined();
    expect(applyRepair("patches:\n- target: {name: '${NAME}'}\n", at, repair)).toBeUndefined();
  });

  test.each([
    ["two near names", { kind: "Deployment", name: "web-c" }, [deployment("web-a"), deployment("web-b")]],
    ["another number", { kind: "Deployment", name: "web-2" }, [web]],
    ["the next number", { kind: "Deployment", name: "web2" }, [deployment("web1")]],
    ["another letter", { kind: "Deployment", name: "web-b" }, [deployment("web-a")]],
    ["a far name", { kind: "Deployment", name: "web-worker" }, [web]],
    ["an unrelated kind", { kind: "Ingress", name: "web" }, [web]],
    ["another namespace and no name", { kind: "Deployment", namespace: "other" }, [web]],
    [
      "a near name to which the patch cannot apply",
      { name: "wep" },
      [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "web" } }],
    ],
  ])("has no repair with %s", async (_, target, documents) => {
    const { problems } = await checkRelease(services, documents, { patches: [json(target, add("/spec/replicas"))] });
    expect(problems.map(({ rule, repair }) => [rule, repair])).toEqual([["patch-unmatched", undefined]]);
  });

  const aims = [{ name: "wep" }, { kind: "StatefulSet", name: "web" }, { name: "web", namespace: "apps" }];
  const merging = (body: object) => (target: object) =>
    merge(target, { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "any" }, ...body });
  const operating = (operation: object) => (target: object) => json(target, operation);
  test.each([
    ["$patch: delete", merging({ $patch: "delete" })],
    ["$patch: replace", merging({ spec: { $patch: "replace", minReadySeconds: 1 } })],
    ["a null", merging({ spec: { template: { metadata: null } } })],
    ["no replicas", merging({ spec: { replicas: 0 } })],
    ["a pause", operating(add("/spec/paused", true))],
    ["a remove", operating({ op: "remove", path: "/spec/template/metadata" })],
    ["an emptied map", operating({ op: "replace", path: "/spec/template/metadata", value: {} })],
    ["a replaced list", operating(add(`${POD}/containers`, [{ name: "other", image: "a" }]))],
  ])("is never corrected for %s", async (_, patchFor) => {
    const { problems } = await checkRelease(services, [web], { patches: aims.map(patchFor) });
    expect(problems.map(({ rule, repair }) => [rule, repair])).toEqual(aims.map(() => ["patch-unmatched", undefined]));
  });

  test("is not suggested for a deletion that has none", async () => {
    const patches = [merge(undefined, { ...deployment("web-2"), $patch: "delete" })];
    expect((await checkRelease(services, [web], { patches })).failure.sought.nearest).toEqual([]);
  });

  test("keeps a namespace that has a marker", async () => {
    expect(
      await repairFile(file("\n      # renovate: depName=a\n      namespace: apps\n      name: web\n")),
    ).toBeUndefined();
  });
});

describe("an add under a missing parent", () => {
  const red = `patches:
  - target: {kind: Deployment, name: web}
    patch: |
      # hardening
      - op: add # first
        path: /spec/replicas
        value: 2
      - op: add # pod
        path: ${POD}/securityContext/fsGroupChangePolicy
        value: OnRootMismatch

other: 1 # stays
`;
  const green = `patches:
  - target: {kind: Deployment, name: web}
    patch: |
      # hardening
      - op: add # first
        path: /spec/replicas
        value: 2
  - target: {kind: Deployment, name: web}
    patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: chosen-by-target
      spec:
        template:
          spec:
            securityContext:
              # pod
              fsGroupChangePolicy: OnRootMismatch

other: 1 # stays
`;

  test("becomes a merge beside the other operations", async () => {
    expect(await repairFile(red)).toBe(green);
  });

  test("keeps each comment on its value", async () => {
    const edited = await repairFile(`patches:
  - target: {name: web}
    patch: |
      - op: add
        path: ${POD}/initContainers/-
        value:
          name: first # one # two
          image: a:1 # {"$imagepolicy": "flux-system:a"}
      # renovate: depName=c
      - {op: add, path: /metadata/labels/c, value: "3 #4"}
      # stays
      - {op: add, path: /spec/replicas, value: 2}
      - op: add
        value:
          name: second
          # renovate: depName=b
          image: b:2
        path: ${POD}/initContainers/- # last
`);
    expect(edited).toMatch(/name: first # one # two\n +image: '?a:1'? # {"\$imagepolicy": "flux-system:a"}\n/);
    expect(edited).toMatch(/# renovate: depName=b\n +image: '?b:2/);
    expect(edited).toMatch(/# renovate: depName=c\n +c: .3 #4.\n/);
    expect(edited).toMatch(/# stays\n +- {op: add, path: .spec.replicas/);
    expect(edited!.match(/renovate|imagepolicy|stays|last/g)).toHaveLength(5);
  });

  test("keeps a byte-order mark and CRLF", async () => {
    const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    expect(await repairFile(windows(red))).toBe(windows(green));
  });

  const operations = JSON.stringify([add("/spec/replicas"), add("/metadata/labels/a~1b", "yes")]);
  test.each([
    ["a flow list", `patches: [{target: {name: web}, patch: '${operations}'}]\n`],
    ["JSON in a block, before the target", `patches:\n- patch: |-\n    ${operations}\n  target:\n    name: web # c\n`],
    ["a lone operation", "patches:\n- target: {name: web}\n  patch: |-\n    - {op: add, path: /spec/a/b, value: 1}"],
  ])("is written in %s", async (_, text) => {
    expect(await repairFile(text)).toContain("chosen-by-target");
  });

  test("is not written over a variable", async () => {
    const { problems } = await checkRelease(services, [web], parseYaml(red, "lenient"));
    const text = red.replace("OnRootMismatch", "${POLICY}");
    expect(applyRepair(text, { document: 0, path: ["patches", 0] }, problems[0].repair)).toBeUndefined();
  });

  const repairOf = async (documents: unknown[], target: object, ...list: object[]) =>
    (await checkRelease(services, documents, { patches: [json(target, ...list)] })).failure.repair;

  test("addresses a container by name, and keeps the order", async () => {
    const limits = `${POD}/containers/1/resources/limits`;
    const repair = await repairOf([twoContainers], WEB, add(`${limits}/cpu`, "1"), add(`${limits}/memory`, "1Gi"));
    expect(repair.moved).toEqual([0, 1]);
    expect((parseYaml(repair.patch, "helm") as any).spec.template.spec.containers).toEqual([
      { name: "main" },
      { name: "side", resources: { limits: { cpu: "1", memory: "1Gi" } } },
    ]);
  });

  test("goes first where a later operation needs it", async () => {
    const copy = { op: "copy", from: "/spec/a/b", path: "/spec/c" };
    expect(await repairOf([web], WEB, add("/spec/a/b"), copy)).toMatchObject({ moved: [0], position: "before" });
  });

  const widget = {
    apiVersion: "example.test/v1",
    kind: "Widget",
    metadata: { name: "w" },
    spec: { parts: [{ name: "a" }] },
  };
  const named = deployment("other", { containers: [{ name: "different", image: "a" }] });
  const nested = deployment("other", { securityContext: { seLinuxOptions: { user: "u" } } });
  test.each([
    ["a list in a custom resource", [widget], add("/spec/parts/0/size/min")],
    ["containers of different names", [web, named], add(`${POD}/containers/0/resources/limits`, {})],
    [
      "a map that the merge would keep and the add replace",
      [web, nested],
      add(`${POD}/securityContext/seLinuxOptions`, { level: "s0" }),
    ],
    ["a missing list item", [web], add(`${POD}/initContainers/0/image`)],
    ["a replace", [web], { op: "replace", path: "/spec/a/b", value: 1 }],
  ])("has no repair for %s", async (_, documents, operation) => {
    expect(await repairOf(documents, {}, operation)).toBeUndefined();
  });
});
