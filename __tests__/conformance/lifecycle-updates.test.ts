import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { applyRefused } from "../../src/rules/apply-refused.ts";
import { immutableField } from "../../src/rules/immutable-field.ts";
import { edited, HOOK, HOOK_POLICY, METHODS, sample, subjectOf } from "../support/lifecycle.ts";
import { ROWS, type Row, titleOf } from "../support/lifecycle-rows.ts";
import { diagnosticsOf } from "../support/rules.ts";
import { lacksTools } from "../support/tools.ts";
import { type Cluster, type Method, startCluster } from "./lifecycle-cluster.ts";
import { randomMutations } from "./lifecycle-mutations.ts";

const SEED = Number(process.env.CONFORMANCE_SEED ?? 1);
const ALL_METHODS = Object.keys(METHODS) as Method[];

describe.skipIf(lacksTools("helm", "etcd", "kube-apiserver"))("updates against a real API server", () => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster?.stop());

  // The server allocates from the bottom of either range last, so these stay free.
  const counters = { name: 0, ip: 10, port: 30000 };

  function objectsOf<T extends Omit<Row, "refused">>(row: T) {
    const name = `row-${counters.name++}-x`;
    const before = sample(row.kind, name, row.base);
    const picked: Record<string, string> = {};
    const text = JSON.stringify([before, edited(before, row.head)]).replace(/"<(ip|port) \d>"/g, (slot, type) => {
      picked[slot] ??= type === "ip" ? `"10.96.0.${counters.ip++}"` : String(counters.port++);
      return picked[slot];
    });
    const [base, head] = JSON.parse(text);
    return { row, name, base, head };
  }

  /** One release holds them all, since Helm goes on after a refused update and reports each. */
  async function upgradeAll<T extends Omit<Row, "refused">>(pairs: ReturnType<typeof objectsOf<T>>[], method: Method) {
    const release = `release-${counters.name++}`;
    await cluster.install(release, { "templates/main.yaml": pairs.map(({ base }) => base) }, method);
    const error = await cluster.upgrade(release, { "templates/main.yaml": pairs.map(({ head }) => head) }, method);
    const outcomes = pairs.map(async ({ row, name, base, head }) => {
      const spec = { upgrade: METHODS[method] };
      const subject = subjectOf({ objects: [base], spec }, { objects: [head], spec }, { kube: cluster.kube });
      const severities = (await diagnosticsOf(subject, immutableField, applyRefused)).map(({ severity }) => severity);
      const refusal = (error.includes(" && ") ? error.split(" && ") : [error]).find((part) => part.includes(name));
      return { row, severities, refusal, title: `${titleOf(row)}: ${refusal?.slice(0, 400) ?? "accepted"}` };
    });
    return Promise.all(outcomes);
  }

  type Outcome = Awaited<ReturnType<typeof upgradeAll>>[number];

  function expectAgreement(outcomes: Outcome[]) {
    const titles = (wrong: (outcome: Outcome) => unknown) => outcomes.filter(wrong).map(({ title }) => title);
    expect({
      falseErrors: titles(({ severities, refusal }) => !refusal && severities.includes("error")),
      missed: titles(({ severities, refusal }) => refusal && severities.length === 0),
    }).toEqual({ falseErrors: [], missed: [] });
  }

  test.each(ALL_METHODS)("every row of the immutability table, by %s", async (method) => {
    const outcomes = await upgradeAll(ROWS.map(objectsOf), method);
    expectAgreement(outcomes);
    const isBlanked = ({ kind }: Row) => method === "put" && ["Job", "PersistentVolumeClaim"].includes(kind);
    const surprises = outcomes.filter(({ row, refusal }) => !isBlanked(row) && row.refused !== Boolean(refusal));
    expect(surprises.map(({ title }) => title)).toEqual([]);
  });

  test.each(["ssa", "csa"] as const)("seeded random mutations, by %s", async (method) => {
    const pairs = [];
    for (const pair of randomMutations(SEED + Number(method === "csa") * 1000, 260).map(objectsOf)) {
      // What could not be created either is the business of invalid-field.
      if ((await cluster.isValid(pair.base)) && (await cluster.isValid(pair.head))) pairs.push(pair);
    }
    const outcomes = await upgradeAll(pairs, method);
    expectAgreement(outcomes);
    expect(outcomes.length).toBeGreaterThanOrEqual(200);
    expect(outcomes.filter(({ refusal }) => refusal).length).toBeGreaterThan(50);
    expect(outcomes.filter(({ refusal }) => !refusal).length).toBeGreaterThan(50);
  });

  const switching = (kind: string, field: string, from: unknown, to: object) => ({
    kind,
    base: { [`spec.${field}`]: from },
    head: { [`spec.${field}`]: to },
  });
  const rolling = { type: "RollingUpdate" };
  const UNCHANGED_FIELDS = [
    { kind: "Job", base: {}, head: {}, by: "put" },
    { kind: "StorageClass", base: { parameters: {} }, head: {}, by: "ssa csa put" },
    { kind: "PersistentVolumeClaim", base: {}, head: {}, by: "put" },
    { kind: "PersistentVolumeClaim", base: { "spec.volumeName": "a" }, head: {}, by: "" },
    {
      kind: "Job",
      base: { "spec.manualSelector": true, "spec.selector.matchLabels.a": "b", "spec.template.metadata.labels.a": "b" },
      head: {},
      by: "",
    },
    ...[undefined, rolling].flatMap((from) => [
      { ...switching("Deployment", "strategy", from, { type: "Recreate" }), by: "ssa" },
      { ...switching("Deployment", "strategy", from, { type: "Recreate", rollingUpdate: null }), by: "ssa" },
    ]),
    { ...switching("Deployment", "strategy", { rollingUpdate: { maxSurge: 1 } }, { type: "Recreate" }), by: "" },
    { ...switching("StatefulSet", "updateStrategy", undefined, { type: "OnDelete" }), by: "ssa csa" },
    { ...switching("StatefulSet", "updateStrategy", undefined, { type: "OnDelete", rollingUpdate: null }), by: "ssa" },
    { ...switching("StatefulSet", "updateStrategy", rolling, { type: "OnDelete" }), by: "" },
    {
      ...switching("StatefulSet", "updateStrategy", { rollingUpdate: { partition: 0 } }, { type: "OnDelete" }),
      by: "",
    },
    { ...switching("DaemonSet", "updateStrategy", undefined, { type: "OnDelete" }), by: "" },
  ];

  test.each(ALL_METHODS)("refusals with no differing immutable field, by %s", async (method) => {
    const outcomes = await upgradeAll(UNCHANGED_FIELDS.map(objectsOf), method);
    expectAgreement(outcomes);
    const surprises = outcomes.filter(({ row, refusal }) => row.by.includes(method) !== Boolean(refusal));
    expect(surprises.map(({ title }) => title)).toEqual([]);
  });

  const hook = (policy: string | undefined, head: object, events = "pre-install,pre-upgrade") => ({
    kind: "ConfigMap",
    base: { immutable: true, [HOOK]: events, [HOOK_POLICY]: policy },
    head: { ...head },
  });
  const changed = { "data.key": "two" };

  test.each(["ssa", "csa"] as const)("hooks that are recreated or never sent, by %s", async (method) => {
    const hooks = [
      ...[undefined, "before-hook-creation", "hook-succeeded", "hook-failed, hook-succeeded"].map((policy) =>
        hook(policy, changed),
      ),
      ...["pre-install", "test"].map((events) => hook("hook-failed", changed, events)),
    ];
    const outcomes = await upgradeAll(hooks.map(objectsOf), method);
    expect(outcomes.filter(({ refusal, severities }) => refusal || severities.length > 0)).toEqual([]);
  });

  // Helm stops at the first hook that fails, so each needs a release of its own.
  test.each([
    { method: "ssa", row: hook("hook-failed", {}), refusal: undefined },
    { method: "ssa", row: hook("hook-failed", changed), refusal: "immutable" },
    { method: "csa", row: hook("hook-failed", {}), refusal: "already exists" },
    { method: "ssa", row: hook(undefined, { ...changed, [HOOK_POLICY]: "hook-succeeded" }), refusal: "immutable" },
  ] as const)("a hook that stays, by $method: $refusal", async ({ method, row, refusal }) => {
    const [outcome] = await upgradeAll([objectsOf(row)], method);
    expect(outcome!.refusal).toEqual(refusal && expect.stringContaining(refusal));
    expect(outcome!.severities).toEqual(refusal ? ["error"] : []);
  });
});
