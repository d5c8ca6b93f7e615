import { afterAll, describe, expect, test } from "vitest";
import { holdsPlaceholder, placeholderFor } from "../../src/kube/placeholder.ts";
import { LimitError } from "../../src/util/errors.ts";
import { add, checkRelease, counting, deployment, json, merge, PLATFORM } from "../support/patches.ts";
import { openServices, testServices } from "../support/tools.ts";

const services = openServices();
afterAll(services.dispose);

const POD = "/spec/template/spec";
const web = deployment("web");
const worker = deployment("web-worker", { securityContext: { fsGroup: 1 } }, { labels: { role: "worker" } });
const service = { apiVersion: "v1", kind: "Service", metadata: { name: "web", namespace: "apps" } };
const configMap = (name: string, metadata = {}) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, ...metadata },
});
const hook = configMap("migrate", { annotations: { "helm.sh/hook": "pre-upgrade" } });
const crd = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "widgets.example.test" },
  spec: { group: "example.test" },
};
const WEB = { kind: "Deployment", name: "web" };
const replicas = add("/spec/replicas", 2);
const check = (spec: object, documents: unknown[] = [web, worker, service], options = {}) =>
  checkRelease(services, documents, spec, options);
const at = (minor: number, patch: number, gates = {}) => ({ platform: { ...PLATFORM, flux: { minor, patch }, gates } });

describe("a release without post-renderers", () => {
  test("is labelled and unwrapped without kustomize", async () => {
    const counted = counting(services);
    const list = { apiVersion: "v1", kind: "List", items: [configMap("a"), configMap("a", { namespace: "other" })] };
    const commonMetadata = { labels: { team: "a", "helm.toolkit.fluxcd.io/name": "x" }, annotations: { note: "n" } };
    const { manifests } = await checkRelease(counted, [list, "# nothing\n"], { commonMetadata });
    expect(counted.builds).toBe(0);
    expect(manifests.map(({ template }) => template)).toEqual(["templates/0.yaml", "templates/0.yaml"]);
    expect(manifests[0].object.metadata).toEqual({
      name: "a",
      labels: { team: "a", "helm.toolkit.fluxcd.io/name": "web", "helm.toolkit.fluxcd.io/namespace": "apps" },
      annotations: { note: "n" },
    });
  });

  const head = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n";
  test.each([
    ["a repeated key", `${head}  name: b\ndata: {a: x, a: y}\n`, "already defined"],
    ["a repeated annotation", `${head}  name: b\n  annotations:\n    a: x\n    a: y\n`, "already defined"],
    ["a repeated id", `${head}  name: a\n  namespace: default\n`, "already registered id"],
    ["no name", `${head}  generateName: b-\n`, "missing metadata.name"],
    ["no kind", "apiVersion: v1\nmetadata: {name: b}\n", "missing kind"],
    ["a numeric key", `${head}  name: b\ndata:\n  9000: x\n`, "unsupported type"],
    ["no apiVersion", "kind: ConfigMap\nmetadata: {name: b}\n", "apiVersion"],
  ])("fails on %s, and names the template", async (_, text, words) => {
    const { problems } = await check({}, [configMap("a"), text]);
    expect(problems).toMatchObject([{ rule: "patch-failed", at: { kind: "chart", template: "templates/1.yaml" } }]);
    expect(problems[0].text).toContain(words);
    expect(problems[0].text).not.toMatch(/part-\d|accumulat|map\[string\]/);
  });

  test("keeps what only a full build would tidy", async () => {
    const documents = [
      configMap("a", { annotations: { port: 80, "config.kubernetes.io/local-config": "true" } }),
      "{}\n",
    ];
    expect((await check({}, documents)).objects[0].metadata.annotations.port).toBe(80);
    expect((await check({ patches: [] }, documents)).objects).toEqual([]);
  });
});

describe("patches that apply", () => {
  const deletion = { apiVersion: "v1", kind: "Service", metadata: { name: "any" }, $patch: "delete" };
  test.each([
    ["replace of a missing key", [json(WEB, { ...replicas, op: "replace" })]],
    ["add under absent annotations", [json(WEB, add("/metadata/annotations/a~1b", "c"))]],
    ["a negative index", [json(WEB, add(`${POD}/containers/-1/args`, ["a"]))]],
    ["a patch that only tests", [json(WEB, { op: "test", path: "/kind", value: "Deployment" })]],
    ["a deletion", [json({ kind: "Service" }, add("/spec", {})), merge({ kind: "Service" }, deletion)]],
    ["a merge without target", [merge(undefined, { ...service, spec: { type: "NodePort" } }), json(WEB, replicas)]],
    ["a first name after a rename", [json(WEB, add("/metadata/name", "site")), json(WEB, replicas)]],
    ["a replaced object", [json(WEB, replicas), json(WEB, { op: "replace", path: "", value: deployment("web") })]],
    ["a Go expression", [json({ kind: "(?i)deployment", name: "web-[[:alpha:]]+" }, replicas)]],
    ["the default namespace", [json({ ...WEB, namespace: "default" }, replicas)]],
    ["a selector by file", [json({ annotationSelector: "postrenderer.helm.sh/postrender-filename" }, add("/x"))]],
  ])("%s raises nothing", async (_, patches) => {
    const { kind, problems, objects } = await check({ patches });
    expect({ kind, problems }).toEqual({ kind: "done", problems: [] });
    expect(JSON.stringify(objects)).not.toMatch(/probe|postrender-filename/);
  });

  test("one healthy patch takes one build, and several take two", async () => {
    const counted = counting(services);
    await checkRelease(counted, [web], { patches: [json(WEB, replicas)] });
    expect(counted.builds).toBe(1);
    const spec = { patches: [json(WEB, replicas), json(WEB, add("/spec/paused", true))] };
    await checkRelease(counted, [web], spec);
    await checkRelease(counted, [web], spec);
    expect(counted.builds).toBe(3);
  });

  test("a second post-renderer builds on the first", async () => {
    const first = {
      patches: [json(WEB, add("/metadata/labels", { a: "b" }))],
      images: [{ name: "example.test/team/web", newName: "mirror.test/web" }],
    };
    const second = {
      patches: [json({ labelSelector: "a=b" }, replicas)],
      images: [{ name: "mirror.test/web", newTag: "2" }],
    };
    const { problems, manifests } = await check({ postRenderers: [{ kustomize: first }, { kustomize: second }] }, [
      crd,
      web,
    ]);
    expect(problems).toEqual([]);
    expect(manifests[0].object.spec).toEqual(crd.spec);
    expect(manifests[1]).toMatchObject({
      template: "templates/1.yaml",
      object: { spec: { replicas: 2, template: { spec: { containers: [{ image: "mirror.test/web:2" }] } } } },
    });
  });

  test("a CRD among the templates can be patched", async () => {
    const { objects } = await check({ patches: [json({ kind: crd.kind }, add("/spec/scope", "Cluster"))] }, [crd]);
    expect(objects[0].spec).toEqual({ group: "example.test", scope: "Cluster" });
  });

  test("a rewritten reference does not hide a patch that changes nothing", async () => {
    const user = deployment("web", { volumes: [{ name: "v", configMap: { name: "a" } }] });
    const patches = [json({ kind: "ConfigMap" }, add("/metadata/name", "b")), json(WEB, add("/kind", "Deployment"))];
    const { problems } = await check({ patches }, [configMap("a"), user]);
    expect(problems).toMatchObject([{ rule: "patch-no-effect", severity: "warning" }]);
    expect(problems[0].text).toContain("Deployment web");
  });
});

describe("patches that fail", () => {
  test("names the patch, the operation, the object, the missing part and what is there", async () => {
    const failing = json({ kind: "Deployment" }, replicas, add(`${POD}/securityContext/runAsUser`));
    const { failure, problems } = await check({ patches: [json(WEB, add("/spec/paused")), failing] }, [worker, web]);
    expect(failure).toMatchObject({
      object: { name: "web" },
      missingKey: "securityContext",
      template: "templates/1.yaml",
    });
    expect(problems[0].at).toEqual({
      kind: "field",
      path: ["spec", "postRenderers", 0, "kustomize", "patches", 1, "patch"],
      inner: [1, "op"],
    });
    expect(problems[0].text).toContain(
      `Deployment web, because ${POD}/securityContext does not exist. Its parent ${POD} holds only containers`,
    );
    const moved = await check({ patches: [failing] }, [worker, web]);
    expect(moved.problems[0].key).toBe(problems[0].key);
  });

  test("a merge is not offered if it only makes a failing test pass", async () => {
    const path = `${POD}/securityContext/runAsUser`;
    const repairOf = async (...operations: object[]) =>
      (await check({ patches: [json(WEB, ...operations)] })).failure.repair;
    expect(await repairOf(add(path))).toMatchObject({ kind: "merge" });
    expect(await repairOf({ op: "test", path, value: 1 }, add(path))).toBeUndefined();
  });

  const bare = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n  strategy:\n";
  test.each([
    ["a null parent", json(WEB, add("/spec/strategy/type")), "/spec/strategy is null", [bare]],
    ["a string as parent", json(WEB, add("/kind/x")), "/kind is a string"],
    ["an index out of range", json(WEB, add(`${POD}/containers/1/args`)), "is a list of 1 item"],
    ["remove of a missing key", json(WEB, { op: "remove", path: "/spec/replicas" }), "Delete this operation"],
    ["move from a missing key", json(WEB, { op: "move", from: "/spec/a", path: "/spec/b" }), "/spec/a does not exist"],
    ["a bare slash in a key", json(WEB, add("/metadata/annotations/a.test/b")), "~1"],
    ["a failed test", json(WEB, { op: "test", path: "/kind", value: "Job" }), 'The value is "Deployment", not "Job"'],
    ["an unknown operation", json(WEB, { op: "merge", path: "/spec", value: {} }), "Unexpected kind: merge"],
  ])("%s points at the operation", async (_, patch, words, documents = undefined) => {
    const { problems } = await check({ patches: [patch] }, documents, { probe: false });
    expect(problems).toMatchObject([{ rule: "patch-failed", blocking: true, at: { inner: [0, "op"] } }]);
    expect(problems[0].text).toContain(words);
  });

  test.each([
    ["a JSON patch without target", json(undefined, replicas), "patch", "Give the JSON patch a target"],
    ["text that is no patch", { target: { name: "none" }, patch: "a: b" }, "patch", "unable to parse"],
    [
      "a path, which Flux does not pass on",
      { target: WEB, path: "part-0/objects.yaml" },
      "patch",
      "the patch is empty",
    ],
    ["a glob", json({ name: "*" }, replicas), "target", "regular expressions"],
    ["a bad label selector", json({ labelSelector: "a b" }, replicas), "target", "not valid"],
    [
      "a merge that omits the namespace",
      merge(undefined, { ...service, metadata: { name: "web" } }),
      "patch",
      "Service apps/web",
    ],
    ["a rename onto another object", json(WEB, add("/metadata/name", "web-worker")), "patch", "already registered id"],
  ])("%s fails", async (_, patch, field, words) => {
    const { problems } = await check({ patches: [patch] });
    expect(problems[0].at.path.slice(-2)).toEqual([0, field]);
    expect(problems[0].text).toContain(words);
    expect(problems[0].text).not.toContain("goroutine");
  });

  test("a bad image expression points at its name", async () => {
    const { problems } = await check({ images: [{ name: "ok" }, { name: "(", newTag: "1" }] });
    expect(problems[0].at.path.slice(-3)).toEqual(["images", 1, "name"]);
  });

  test("aliases past the limit never reach kustomize", async () => {
    const levels = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
    const text = ["a0: &a0 x", ...levels].join("\n");
    const counted = counting(services);
    await expect(checkRelease(counted, [web], { patches: [{ target: WEB, patch: text }] })).rejects.toThrow(LimitError);
    await expect(checkRelease(counted, [`${text}\nb: 1\nb: 2`], {})).rejects.toThrow(LimitError);
    expect(counted.builds).toBe(0);
  });
});

describe("patches that select nothing", () => {
  test.each([
    ["a typo", { kind: "Deployment", name: "web-wroker" }, "Nearest: Deployment web-worker"],
    ["a glob", { kind: "Deployment", name: "web-w*" }, "not a glob"],
    ["the wrong kind", { kind: "StatefulSet", name: "web-worker" }, "Objects of that name: Deployment web-worker"],
    ["the release's namespace", { ...WEB, namespace: "apps" }, "renders without a namespace"],
    ["a group with its version", { ...WEB, group: "apps/v1" }, "Deployment web (apps/v1)"],
    ["a pod's label", { labelSelector: "app=web" }, "The pods of Deployment web"],
    ["Flux's label", { labelSelector: "helm.toolkit.fluxcd.io/name in (web)" }, "only afterwards"],
    ["Helm's label", { labelSelector: "app.kubernetes.io/managed-by=Helm" }, "only afterwards"],
    ["a CRD in crds/", { kind: crd.kind }, "crds/ folder"],
  ])("%s is explained", async (_, target, words) => {
    const { problems } = await check({ patches: [json(target, replicas)] }, undefined, { crds: [{ object: crd }] });
    expect(problems).toMatchObject([{ rule: "patch-unmatched", severity: "error", blocking: false }]);
    expect(problems[0].at.path.at(-1)).toBe("target");
    expect(problems[0].text).toContain(words);
  });

  test("a placeholder where the selector looks is part of the evidence", async () => {
    const unknown = placeholderFor("secret");
    const documents = [deployment("web", {}, { labels: { tier: unknown, other: "a" } })];
    const targets = [{ labelSelector: "tier=web" }, { labelSelector: "other=b" }, { name: unknown }];
    const { problems } = await check({ patches: targets.map((target) => json(target, replicas)) }, documents);
    expect(problems.map(({ assumes }) => holdsPlaceholder(assumes))).toEqual([true, false, true]);
  });

  test("an object that an earlier patch deleted is named", async () => {
    const patches = [merge(undefined, { ...service, $patch: "delete" }), json({ kind: "Service" }, add("/spec", {}))];
    expect((await check({ patches })).problems.map(({ text }) => text)).toEqual([
      expect.stringContaining("an earlier patch"),
    ]);
  });

  test("images entries chain, and a short name is not the full one", async () => {
    const images = [
      { name: "example.test/.*", newName: "m.test/web" },
      { name: "m.test/web", newTag: "1" },
      { name: "web", newTag: "2" },
    ];
    const { problems } = await check({ images });
    expect(problems.map(({ at }) => at.path.slice(-2))).toEqual([[2, "name"]]);
    expect(problems[0].text).toContain("m.test/web");
  });
});

describe("hooks", () => {
  const patches = [json({ name: "migrate" }, add("/data", {}))];
  test.each([
    ["Flux 2.7", at(7, 5), {}, false],
    ["Flux 2.8.5", at(8, 5), {}, true],
    ["Flux 2.8.6, whatever the strategy", at(8, 6), { postRenderStrategy: "combined" }, false],
    ["Flux 2.9", at(9, 0), {}, true],
    ["UseHelm3Defaults", at(9, 0, { helm3Defaults: true }), {}, false],
    ["nohooks", at(9, 0), { postRenderStrategy: "nohooks" }, false],
    ["separate", at(9, 0), { postRenderStrategy: "separate" }, true],
  ])("under %s", async (_, options, spec, seen) => {
    const { problems, find } = await check({ patches, ...spec }, [web, hook], options);
    expect(problems.map(({ text }) => text)).toEqual(seen ? [] : [expect.stringContaining("is a Helm hook")]);
    expect(find("ConfigMap", "migrate").metadata.labels !== undefined).toBe(seen);
  });

  test("a hook's twin collides only in a combined stream", async () => {
    expect((await check({}, [configMap("migrate"), hook])).kind).toBe("failed");
    expect((await check({}, [configMap("migrate"), hook], at(8, 8))).kind).toBe("done");
  });

  test("a merge without target must match in both separate streams, and is skipped on an empty render", async () => {
    const patches = [merge(undefined, { ...web, spec: { replicas: 2 } })];
    expect((await check({ patches, postRenderStrategy: "separate" }, [web, hook])).kind).toBe("failed");
    expect((await check({ patches }, [])).kind).toBe("failed");
    const { problems } = await check({ patches }, [hook], at(8, 8));
    expect(problems.map(({ rule, at }) => [rule, at.path.at(-1)])).toEqual([["patch-unmatched", "patch"]]);
  });
});

describe("the cache", () => {
  const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "s" }, stringData: { key: "correct-horse" } };
  test.each([
    ["keeps a result", [web], true, 0],
    ["keeps nothing that is not cacheable", [web], false, 1],
    ["keeps nothing beside a Secret", [web, secret], true, 1],
  ])("%s", async (_, documents, cacheable, builds) => {
    const own = testServices();
    const spec = { patches: [json(WEB, replicas)] };
    const cold = await checkRelease(counting(own), documents, spec, { cacheable });
    const nextRun = counting(own);
    const warm = await checkRelease(nextRun, documents, spec, { cacheable });
    expect(nextRun.builds).toBe(builds);
    expect([warm.objects, warm.patches]).toEqual([cold.objects, cold.patches]);
  });

  test("a failure on a Secret shows no value", async () => {
    const patches = [json({ kind: "Secret" }, { op: "test", path: "/stringData/key", value: "battery-staple" })];
    const { problems } = await check({ patches }, [secret]);
    expect(problems[0].text).not.toMatch(/correct-horse|battery-staple/);
  });
});
