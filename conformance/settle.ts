import { setTimeout as sleep } from "node:timers/promises";
import type { ControlPlane } from "./control-plane.ts";
import type { Controllers } from "./controllers.ts";
import { conditionOf, contentOf, idOf, isFluxObject, isHelmStorage, type KubeObject } from "./objects.ts";

/** Longer than a controller's first retry, and than its wait for a dependency. */
const QUIET_MILLISECONDS = 1500;
/** Several of Flux's health polls. What makes no progress for so long is in a loop, or waits for its timeout. */
const PATIENCE_MILLISECONDS = 20_000;
const RETRY_ROUNDS = 3;

/** Equal for two states of an object if the second is no progress, as in a retry that fails in the same way. */
function stateOf(object: KubeObject): string {
  if (object.kind === "Event" || object.kind === "FluxReport" || isHelmStorage(object)) return "";
  const name = object.metadata.generateName ?? idOf(object);
  const conditions = object.status?.conditions?.map(({ type, status, reason }: KubeObject) => [type, status, reason]);
  const { artifact, lastAttemptedRevision, lastHandledReconcileAt, phase } = object.status ?? {};
  const progress = [conditions, artifact?.revision, lastAttemptedRevision, lastHandledReconcileAt, phase];
  const content = object.metadata.generateName ? "" : contentOf(object);
  return JSON.stringify([name, content, progress, "deletionTimestamp" in object.metadata]);
}

const isPending = (object: KubeObject): boolean =>
  (object.kind === "Namespace" && "deletionTimestamp" in object.metadata) ||
  (isFluxObject(object) && !object.spec?.suspend && conditionOf(object, "Ready")?.status === "Unknown");

/** Waits until the controllers are idle and nothing changes, or until nothing new has happened for a long time. */
export async function settle({ store }: ControlPlane, controllers: Controllers): Promise<void> {
  const states = new Set(store.list().filter(isFluxObject).map(stateOf));
  let progressAt = Date.now();
  const onPut = (object: KubeObject, prefix = ""): void => {
    const { size } = states;
    if (states.add(prefix + stateOf(object)).size > size) progressAt = Date.now();
  };
  const onDelete = (object: KubeObject): void => onPut(object, "deleted");
  store.on("put", onPut).on("delete", onDelete);
  const quietFor = (milliseconds: number): boolean => Date.now() - progressAt > milliseconds;
  for (let idleSamples = 0; idleSamples < 2 && !quietFor(PATIENCE_MILLISECONDS); await sleep(250)) {
    if (controllers.starting) progressAt = Date.now();
    const idle = quietFor(QUIET_MILLISECONDS) && !store.list().some(isPending) && !(await controllers.busy());
    idleSamples = idle && quietFor(QUIET_MILLISECONDS) ? idleSamples + 1 : 0;
  }
  store.off("put", onPut).off("delete", onDelete);
}

/** Asks for the reconciliation that each object's interval would bring. With `force`, a release is upgraded. */
export async function requestReconcile(plane: ControlPlane, objects: KubeObject[], force = false): Promise<void> {
  const now = new Date().toISOString();
  const metadata = {
    annotations: { "reconcile.fluxcd.io/requestedAt": now, "reconcile.fluxcd.io/forceAt": force ? now : undefined },
  };
  // An object may be deleted meanwhile.
  await Promise.allSettled(objects.map((object) => plane.patch(object, { metadata })));
}

/** Does what minutes would bring: each Flux object is reconciled again, and each long-running Pod is replaced. */
export async function passTime(plane: ControlPlane, controllers: Controllers): Promise<void> {
  const isReplaceable = ({ metadata, spec }: KubeObject): boolean =>
    metadata.ownerReferences && spec.restartPolicy === "Always";
  await Promise.allSettled(
    plane.store
      .list("Pod")
      .filter(isReplaceable)
      .map((pod) => plane.delete(pod)),
  );
  const charts = plane.store.list("HelmChart");
  await requestReconcile(plane, charts);
  if (charts.length > 0) await settle(plane, controllers);
  await requestReconcile(
    plane,
    ["Kustomization", "HelmRelease", "ResourceSet"].flatMap((kind) => plane.store.list(kind)),
  );
}

/** Settles, and retries what has failed until that changes nothing. Flux would wait minutes for each retry. */
export async function converge(plane: ControlPlane, controllers: Controllers): Promise<void> {
  const failed = (): KubeObject[] =>
    plane.store.list().filter((object) => isFluxObject(object) && conditionOf(object, "Ready")?.status === "False");
  await settle(plane, controllers);
  for (let round = 0, before = ""; round < RETRY_ROUNDS && String(failed().map(idOf)) !== before; round++) {
    before = String(failed().map(idOf));
    await requestReconcile(plane, failed());
    await settle(plane, controllers);
  }
}
