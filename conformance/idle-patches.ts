import { gunzipSync } from "node:zlib";
import type { ControlPlane } from "./control-plane.ts";
import { conditionOf, type KubeObject } from "./objects.ts";
import { until } from "./programs.ts";

/** What Helm stored for one revision of a release: the output of the post-renderers. */
function storedOutput(secret: KubeObject): string {
  const archive = Buffer.from(Buffer.from(secret.data.release, "base64").toString(), "base64");
  const { manifest, hooks = [] } = JSON.parse(gunzipSync(archive).toString());
  return JSON.stringify([manifest, hooks.map((hook: KubeObject) => hook.manifest)]);
}

/** Each list of patches or images in a spec, by its key path, in the order of their use. */
function listsIn(spec: KubeObject): [string, unknown[]][] {
  const renderers: KubeObject[] = spec.postRenderers ?? [];
  return [
    ["kustomize.patches", spec.kustomize?.patches ?? []],
    ...renderers.flatMap(({ kustomize }, index) =>
      ["patches", "images"].map((key): [string, unknown[]] => [
        `postRenderers[${index}].kustomize.${key}`,
        kustomize?.[key] ?? [],
      ]),
    ),
  ];
}

/**
 * The patches of a Ready HelmRelease or FluxInstance that have no effect. It takes them off the live object one by one,
 * from the last, and sees whether the controller's output changes.
 */
export async function findIdlePatches(plane: ControlPlane, object: KubeObject): Promise<string[]> {
  const { kind, metadata } = object;
  const live = (): KubeObject => plane.store.find(kind, metadata.namespace, metadata.name) ?? object;
  const latest = (): KubeObject => live().status.history[0];
  const stored = (version: number) =>
    plane.store.find("Secret", object.status.storageNamespace, `sh.helm.release.v1.${latest().name}.v${version}`);
  const output = (): string =>
    kind === "FluxInstance" ? live().status.lastAttemptedRevision : storedOutput(stored(latest().version) ?? {});

  const { postRenderers, kustomize } = structuredClone(object.spec);
  const upgrade = { disableWait: true, disableHooks: true, strategy: null, remediation: null };
  const spec = kind === "FluxInstance" ? { kustomize, wait: false } : { postRenderers, upgrade, test: null };
  const idle: string[] = [];
  for (const [keyPath, list] of listsIn(spec).reverse()) {
    while (list.pop()) {
      const before = output();
      const { generation } = (await plane.patch(object, { spec })).metadata;
      await until(() => {
        const ready = conditionOf(live(), "Ready");
        const isOver = ready?.status === "False" || (ready?.status === "True" && !conditionOf(live(), "Reconciling"));
        return isOver && ready?.observedGeneration === generation;
      });
      if (output() === before && conditionOf(live(), "Ready")?.status === "True")
        idle.unshift(`${keyPath}[${list.length}]`);
    }
  }
  return idle;
}
