import type { FluxState, Run } from "../__tests__/support/outcomes.ts";
import type { Controllers } from "./controllers.ts";
import { conditionOf, contentOf, idOf, isFluxObject, isHelmStorage, type KubeObject } from "./objects.ts";
import type { Store } from "./store.ts";

/** Kubernetes or Flux makes and removes these by itself. */
const isIncidental = (object: KubeObject): boolean =>
  ["Event", "IPAddress", "FluxReport", "HelmChart", "ControllerRevision"].includes(object.kind) ||
  (["Pod", "ReplicaSet"].includes(object.kind) && "ownerReferences" in object.metadata) ||
  /^(ConfigMap\/.*\/kube-root-ca\.crt|ServiceAccount\/.*\/default|Secret\/.*\/flux-operator-entitlement)$/.test(
    idOf(object),
  ) ||
  isHelmStorage(object);

const holdsCiphertext = ({ kind, data = {} }: KubeObject): boolean =>
  kind === "Secret" && Object.values<string>(data).some((value) => atob(value).startsWith("ENC[AES256_GCM,"));

/** One line, without the parts that differ from run to run. */
function tidy(message: string): string {
  const line = message
    .replace(/\s+/g, " ")
    .replace(/\/[\w/.-]*\/conformance-\w+\/[\w/-]*?\d{5,}/g, "")
    .replace(/\b([0-9a-f]{40,64}|[0-9a-f]{8}-[0-9a-f-]{27})\b/g, "…")
    .replace(/127\.0\.0\.1:\d+/g, "127.0.0.1")
    .replace(/\b\d+\.\d{3,}(m?s)\b/g, "…$1")
    .trim();
  return line.length > 400 ? `${line.slice(0, 280)} … ${line.slice(-115)}` : line;
}

const describe = ({ reason, message }: KubeObject): string => `${reason}: ${tidy(message)}`;

/** The condition that says why an object is not Ready. After a remediation, Ready no longer names the cause. */
function causeOf(object: KubeObject, logged = ""): KubeObject | undefined {
  const [ready, released] = ["Ready", "Released"].map((type) => conditionOf(object, type));
  if (ready?.status === "True") {
    // helm-controller meets some errors before it touches the status.
    return logged && object.kind === "HelmRelease" ? { reason: "OnlyLogged", message: logged } : undefined;
  }
  // An OCI HelmRepository is only an address, and never gets a status.
  if (!ready && object.spec?.type !== "oci" && !object.spec?.suspend)
    return { reason: "NoConditions", message: logged };
  return released?.status === "False" ? released : ready;
}

/** Why each Flux object that is not Ready is not. */
export function problemsIn(store: Store): Record<string, string> {
  return Object.fromEntries(
    store
      .list()
      .filter((object) => isFluxObject(object) && !object.spec?.suspend)
      .flatMap((object) => {
        const cause = causeOf(object);
        return cause ? [[idOf(object), describe(cause)]] : [];
      }),
  );
}

/** Notes what happens in a cluster from now on. The returned function ends that, and gives the notes. */
export function startRecorder(store: Store, controllers: Controllers): () => Run {
  const before = new Map(store.list().map((object) => [idOf(object), object]));
  const removed = new Set<string>();
  const failures = new Map<string, Map<string, string>>();
  const revisions = new Map<string, Set<string>>();
  const podsRefused: Record<string, string> = {};

  const onDelete = (object: KubeObject): void => {
    if (!isIncidental(object)) removed.add(idOf(object));
  };
  const onPut = (object: KubeObject): void => {
    const id = idOf(object);
    if (object.metadata.deletionTimestamp) onDelete(object);
    if (isHelmStorage(object) && before.get(id)?.metadata.uid !== object.metadata.uid) {
      const release = `${object.metadata.namespace}/${object.metadata.labels.name}`;
      revisions.set(release, (revisions.get(release) ?? new Set()).add(object.metadata.uid));
    }
    const passing = /serviceaccount "default" not found|status unknown for quota|being terminated|namespaces ".*" not/;
    if (object.reason === "FailedCreate" && !before.has(id) && !passing.test(object.message)) {
      const { kind, namespace, name } = object.involvedObject;
      const owner = store.find(kind, namespace, name)?.metadata.ownerReferences?.[0] ?? { kind, name };
      podsRefused[`${owner.kind}/${namespace}/${owner.name}`] = tidy(object.message.replace(/^.*?forbidden: /, ""));
    }
    const cause = isFluxObject(object) && causeOf(object);
    if (cause && cause.status === "False" && !/^(Dependency|Source)NotReady$|Succeeded$/.test(cause.reason)) {
      const seen = failures.get(id) ?? new Map();
      if (!seen.has(cause.reason)) failures.set(id, seen.set(cause.reason, describe(cause)));
    }
  };
  store.on("put", onPut).on("delete", onDelete);

  function stateOf(object: KubeObject): FluxState {
    const cause = causeOf(object, controllers.lastError(object));
    const { storageNamespace, history } = object.status ?? {};
    const stored = revisions.get(`${storageNamespace}/${history?.[0]?.name}`)?.size;
    const upgradeFailed = failures.get(idOf(object))?.has("UpgradeFailed");
    const earlier = [...(failures.get(idOf(object))?.values() ?? [])].filter(
      (text) => !cause || text !== describe(cause),
    );
    const conditions = (object.status?.conditions ?? [])
      .filter(({ type }: KubeObject) => !/^Artifact/.test(type))
      .map(({ type, status, reason }: KubeObject) => `${type}=${status}/${reason}`);
    return {
      conditions: conditions.sort().join(" "),
      suspended: object.spec?.suspend || undefined,
      cause: cause && describe(cause),
      earlier: earlier.length > 0 ? earlier : undefined,
      latched: (upgradeFailed && !cause && (!stored || history[0].action === "rollback")) || undefined,
      revisions: stored,
    };
  }

  return () => {
    store.off("put", onPut).off("delete", onDelete);
    const live = store.list().sort((a, b) => idOf(a).localeCompare(idOf(b)));
    const after = new Map(
      live.filter(({ metadata }) => !metadata.deletionTimestamp).map((object) => [idOf(object), object]),
    );
    const written = [...after].filter(([id, object]) => !isIncidental(object) && !removed.has(id));
    const isChanged = (id: string, object: KubeObject): boolean =>
      contentOf(before.get(id) ?? object) !== contentOf(object);
    const isPlainSource = (object: KubeObject): boolean =>
      object.apiVersion.startsWith("source.toolkit.") && !causeOf(object);
    return {
      flux: Object.fromEntries(
        live
          .filter((object) => isFluxObject(object) && !isPlainSource(object))
          .map((object) => [idOf(object), stateOf(object)]),
      ),
      created: written.filter(([id]) => !before.has(id)).map(([id]) => id),
      changed: written.filter(([id, object]) => isChanged(id, object)).map(([id]) => id),
      deleted: [...removed].filter((id) => before.has(id) && !after.has(id)).sort(),
      recreated: [...removed].filter((id) => before.has(id) && after.has(id)).sort(),
      shortLived: [...removed].filter((id) => !before.has(id)).sort(),
      ciphertext: [...after].filter(([, object]) => holdsCiphertext(object)).map(([id]) => id),
      podsRefused,
      crashed: Object.fromEntries(controllers.crashes().map(([name, words]) => [name, tidy(words)])),
    };
  };
}
