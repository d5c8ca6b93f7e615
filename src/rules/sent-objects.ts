import type { Method } from "../apply/validate/field-error.ts";
import { isHook } from "../kube/helm-marks.ts";
import { formatId, idOf } from "../kube/id.ts";
import type { KeyPath } from "../kube/object.ts";
import { isCrd, type KubeObject, type RenderedObject, textAt, valueAt } from "../kube/object.ts";
import { applyMethod, existsInCluster, isSent } from "./apply-method.ts";
import type { Subject } from "./subject.ts";

/** An object that reaches the API server. */
export interface Sent extends RenderedObject {
  /** The requests that may carry it: one, unless the repository does not tell. */
  readonly methods: readonly Method[];
  /** The owner's setting that makes the request strict. */
  readonly strictBy?: KeyPath;
}

export function describeObject(object: KubeObject): string {
  const { kind, namespace, name } = idOf(object);
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}

/** How a message starts when the server is certain to refuse. */
export function cannotApply(subject: Subject): string {
  if (subject.kind === "HelmRelease") return `Flux cannot ${applyMethod(subject).action} this release`;
  return subject.kind === "FluxInstance" ? "The operator cannot apply this instance" : "Flux cannot apply this change";
}

export function crdPolicy(subject: Subject): string {
  const { action } = applyMethod(subject);
  const skips = valueAt(subject.owner, "spec", action, "skipCRDs") === true;
  return textAt(subject.owner, "spec", action, "crds") ?? (skips ? "Skip" : "Create");
}

/** `replaceBy` is the setting, if any, under which a client-side upgrade replaces the object. */
function send(subject: Subject, manifest: RenderedObject, replaceBy: KeyPath | undefined): Sent {
  const { method, helm3, action } = applyMethod(subject);
  if (method === "ssa") {
    const strictBy = subject.kind === "HelmRelease" ? ["spec", action, "serverSideApply"] : undefined;
    return { ...manifest, methods: ["ssa"], strictBy };
  }
  const mayBeReplaced = replaceBy && !helm3 && action === "upgrade" && !isHook(manifest.object);
  const isReplaced = mayBeReplaced && existsInCluster(subject, manifest.object);
  const baseIsLost = subject.history === "existing" && !subject.base;
  const clientSide: Method[] = isReplaced ? ["put"] : mayBeReplaced && baseIsLost ? ["put", "csa"] : ["csa"];
  const methods: Method[] = method === "undetermined" ? ["ssa", ...clientSide] : clientSide;
  return { ...manifest, methods, strictBy: isReplaced ? replaceBy : undefined };
}

function changedByPatches({ manifests, patches }: Subject): RenderedObject[] {
  // An instance's patches run before its namespace is set.
  const anywhere = (ref: ReturnType<typeof idOf>): string => formatId({ ...ref, namespace: "" });
  const changed = new Set(patches.flatMap((patch) => patch.changed.map(anywhere)));
  return manifests.filter(({ object }) => changed.has(anywhere(idOf(object))));
}

/** The objects of a target that are the user's to answer for, and how each is sent. */
export function sentObjects(subject: Subject): Sent[] {
  const manifests = subject.kind === "FluxInstance" ? changedByPatches(subject) : subject.manifests;
  const force = applyMethod(subject).force ? ["spec", "upgrade", "force"] : undefined;
  const policy = crdPolicy(subject);
  const crds = policy === "Skip" ? [] : subject.crds.filter(({ object }) => isCrd(object));
  return [
    ...crds.map((crd) => send(subject, crd, policy === "CreateReplace" ? ["spec", "upgrade", "crds"] : undefined)),
    ...manifests.filter(({ object }) => isSent(subject, object)).map((manifest) => send(subject, manifest, force)),
  ];
}
