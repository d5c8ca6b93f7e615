import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { uninstalledWith } from "../../src/apply/helm-deletions.ts";
import { lostWith } from "../../src/apply/stateful.ts";
import { dataLoss } from "../../src/rules/data-loss.ts";
import { type Edits, HOOK, KEEP, METHODS, sample, snapshotOf, subjectOf } from "../support/lifecycle.ts";
import { diagnosticsOf, resultOf } from "../support/rules.ts";
import { lacksTools } from "../support/tools.ts";
import { type ChartFiles, type Cluster, startCluster } from "./lifecycle-cluster.ts";

const TEMPLATES = "templates/main.yaml";
const SUBCHART = "charts/sub/templates/main.yaml";
const CRDS = "crds/main.yaml";
const CRD = "CustomResourceDefinition";
const keep = { [KEEP]: "keep" };

interface Row {
  title: string;
  kinds?: string[];
  base: [file: string, edits?: Edits];
  /** Absent where the upgrade drops it. */
  head?: [file: string, edits?: Edits];
  /** What deletes it: an uninstall, or the upgrade by either method. */
  goes: string;
}

const upgradeHook = { [HOOK]: "pre-install,pre-upgrade", ...keep };

const ROWS: Row[] = [
  { title: "in templates/", base: [TEMPLATES], goes: "uninstall ssa csa" },
  { title: "in a subchart's templates/", base: [SUBCHART], goes: "uninstall ssa csa" },
  { title: "with keep", base: [TEMPLATES, keep], goes: "" },
  { title: "with another policy", base: [TEMPLATES, { [KEEP]: "Keep" }], goes: "ssa csa" },
  { title: "moved to a subchart", base: [TEMPLATES], head: [SUBCHART], goes: "uninstall" },
  { title: "an install hook", base: [TEMPLATES, { [HOOK]: "pre-install" }], goes: "" },
  { title: "made a hook", base: [TEMPLATES], head: [TEMPLATES, { [HOOK]: "pre-install" }], goes: "uninstall ssa csa" },
  {
    title: "an upgrade hook with keep",
    kinds: ["PersistentVolumeClaim"],
    base: [TEMPLATES, upgradeHook],
    head: [TEMPLATES, upgradeHook],
    goes: "ssa csa",
  },
  { title: "in crds/", kinds: [CRD], base: [CRDS], goes: "" },
  { title: "in a subchart's crds/", kinds: [CRD], base: [`charts/sub/${CRDS}`], goes: "" },
  { title: "moved to crds/", kinds: [CRD], base: [TEMPLATES], head: [CRDS], goes: "uninstall ssa csa" },
  { title: "moved, keep at base", kinds: [CRD], base: [TEMPLATES, keep], head: [CRDS], goes: "ssa" },
  { title: "moved, keep in the copy", kinds: [CRD], base: [TEMPLATES], head: [CRDS, keep], goes: "uninstall csa" },
  { title: "moved, keep on both sides", kinds: [CRD], base: [TEMPLATES, keep], head: [CRDS, keep], goes: "" },
];

describe.skipIf(lacksTools("helm", "etcd", "kube-apiserver"))("deletions against a real API server", () => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster?.stop());

  type Placed = { file: string; object: any };

  function chartOf(placed: (Placed | undefined)[]): ChartFiles {
    const files: ChartFiles = {};
    for (const each of placed) if (each) files[each.file] = [...(files[each.file] ?? []), each.object];
    return files;
  }

  const sideOf = (placed: Placed | undefined) =>
    placed ? { [placed.file.endsWith(CRDS) ? "crds" : "objects"]: [placed.object] } : {};

  test.each(["uninstall", "ssa", "csa"] as const)("every row of the deletion table, by %s", async (action) => {
    const method = action === "uninstall" ? "ssa" : action;
    const cases = ROWS.flatMap((row, index) =>
      (row.kinds ?? [CRD, "PersistentVolumeClaim", "Namespace"]).map((kind) => {
        const place = ([file, edits]: Row["base"]) => ({ file, object: sample(kind, `${action}-${index}`, edits) });
        return { row, title: `${kind} ${row.title}`, base: place(row.base), head: row.head && place(row.head) };
      }),
    );
    await cluster.install(action, chartOf(cases.map(({ base }) => base)), method);
    const uids = () => Promise.all(cases.map(({ base }) => cluster.uidOf(base.object)));
    const before = await uids();
    expect(before).not.toContain(undefined);

    const head = chartOf(cases.map(({ head }) => head));
    // The controller's `Create` policy: an apply when server-side, and nothing for an existing CRD otherwise.
    for (const crd of action === "ssa" ? head[CRDS]! : []) expect((await cluster.apply(crd)).status).toBe(200);
    const error = action === "uninstall" ? cluster.helm("uninstall", action) : cluster.upgrade(action, head, method);
    expect(await error).toBe("");
    const after = await uids();

    const predicts = async ({ base, head }: (typeof cases)[number]) =>
      action === "uninstall"
        ? uninstalledWith(resultOf(snapshotOf(sideOf(base)))).some(({ object }) => lostWith(object))
        : (
            await diagnosticsOf(
              subjectOf(sideOf(base), { ...sideOf(head), spec: { upgrade: METHODS[method] } }),
              dataLoss,
            )
          ).length > 0;
    const deleted = cases.filter((_, index) => before[index] !== after[index]).map(({ title }) => title);
    const predicted = await Promise.all(cases.map(predicts));
    expect(cases.filter((_, index) => predicted[index]).map(({ title }) => title)).toEqual(deleted);
    expect(cases.filter(({ row }) => row.goes.includes(action)).map(({ title }) => title)).toEqual(deleted);
  });

  test("keep on the live object alone saves it from an upgrade, and not from an uninstall", async () => {
    const [dropped, uninstalled] = ["live-a", "live-b"].map((name) => sample("PersistentVolumeClaim", name));
    await cluster.install("live", { [TEMPLATES]: [dropped, uninstalled] }, "ssa");
    for (const claim of [dropped, uninstalled]) {
      await cluster.patch(claim, { metadata: { annotations: { "helm.sh/resource-policy": "keep" } } });
    }
    expect(await cluster.upgrade("live", { [TEMPLATES]: [uninstalled] }, "ssa")).toBe("");
    expect(await cluster.helm("uninstall", "live")).toBe("");
    expect(await cluster.uidOf(dropped)).toBeDefined();
    expect(await cluster.uidOf(uninstalled)).toBeUndefined();
  });

  test("an upgrade that the server refuses deletes nothing", async () => {
    const [claim, secret] = [sample("PersistentVolumeClaim", "refused"), sample("Secret", "refused")];
    await cluster.install("refused", { [TEMPLATES]: [claim, secret] }, "ssa");
    expect(await cluster.upgrade("refused", { [TEMPLATES]: [{ ...secret, type: "a" }] }, "ssa")).toContain("immutable");
    expect(await cluster.uidOf(claim)).toBeDefined();
  });
});
