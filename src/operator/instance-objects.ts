import { OPERATOR_GROUP } from "../kube/flux-kinds.ts";
import { type Fields, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import type { Part } from "../kustomize/patches/build.ts";
import { type Item, readStream } from "../kustomize/patches/stream.ts";
import { type Controller, canShard, mapAt, tuneController } from "./instance-controller.ts";
import type { Distribution } from "./instance-distribution.ts";
import { type InstanceSpec, KUSTOMIZE, NOTIFICATION, SOURCE } from "./instance-spec.ts";

const OPERATOR_KINDS = ["FluxInstance", "ResourceSet", "ResourceSetInputProvider"];

/** Edits a copy of each readable object. Any other document is left for kustomize to refuse. */
function edited(items: readonly Item[], edit: (object: KubeObject) => void): Item[] {
  return items.map((item) => {
    if (!item.object || item.doubtful) return item;
    const object = structuredClone(item.object);
    edit(object);
    return { object };
  });
}

function namespaceObject({ namespace, cluster }: InstanceSpec): KubeObject {
  const labels = {
    "pod-security.kubernetes.io/warn": "restricted",
    "pod-security.kubernetes.io/warn-version": "latest",
  };
  const annotations = { [`${OPERATOR_GROUP}/prune`]: "disabled" };
  const metadata = { name: namespace, annotations, labels: cluster.type === "openshift" ? {} : labels };
  return { apiVersion: "v1", kind: "Namespace", metadata };
}

function rbacPart(spec: InstanceSpec, { read, minor }: Distribution): Part {
  const { namespace, cluster, components } = spec;
  const items = edited(readStream(read("rbac").replaceAll("flux-system", () => namespace)), (object) => {
    if (object.kind !== "ClusterRole" || object.metadata.name !== "crd-controller") return;
    const mintsTokens = minor < 6 || cluster.objectLevelWorkloadIdentity === true;
    const isKept = (rule: unknown): boolean =>
      mintsTokens || !listAt(rule, "resources").includes("serviceaccounts/token");
    const added = components.includes(NOTIFICATION)
      ? [{ apiGroups: [OPERATOR_GROUP], resources: ["*"], verbs: ["*"] }]
      : [];
    object.rules = [...listAt(object, "rules").filter(isKept), ...added];
  });
  return { items, renamed: { namespace, nameSuffix: `-${namespace}` } };
}

/** Lets Alerts and Receivers refer to the operator's own kinds. */
function admitOperatorKinds(crd: KubeObject): void {
  const kind = textAt(crd, "spec", "names", "kind");
  if (kind !== "Alert" && kind !== "Receiver") return;
  const field = kind === "Alert" ? "eventSources" : "resources";
  for (const version of listAt(crd, "spec", "versions")) {
    const spec = valueAt(version, "schema", "openAPIV3Schema", "properties", "spec");
    listAt(spec, "properties", field, "items", "properties", "kind", "enum").push(...OPERATOR_KINDS);
  }
}

function mainItems(items: readonly Item[], controller: Controller): Item[] {
  return edited(items, (object) => {
    if (object.kind === "Deployment") tuneController(object, controller);
    if (object.kind === "CustomResourceDefinition") admitOperatorKinds(object);
  });
}

function shardItems(items: readonly Item[], controller: Controller): Item[] {
  const app = `${controller.component}-${controller.shard}`;
  const workloads = items.filter(({ object }) => object?.kind === "Deployment" || object?.kind === "Service");
  return edited(workloads, (object) => {
    const annotated: Fields[] = [object.metadata];
    if (object.kind === "Service") {
      mapAt(object, "spec", "selector").app = app;
    } else {
      mapAt(object, "spec", "selector", "matchLabels").app = app;
      mapAt(object, "spec", "template", "metadata", "labels").app = app;
      annotated.push(mapAt(object, "spec", "template", "metadata"));
      tuneController(object, controller);
    }
    for (const metadata of annotated) mapAt(metadata, "annotations")["sharding.fluxcd.io/role"] = "shard";
  });
}

function claimItems({ storage }: InstanceSpec): Item[] {
  if (!storage) return [];
  const resources = { requests: { storage: storage.size } };
  const spec = { accessModes: ["ReadWriteOnce"], storageClassName: storage.class, resources };
  return [{ object: { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name: SOURCE }, spec } }];
}

function syncItems({ sync, namespace, cluster }: InstanceSpec, minor: number): Item[] {
  if (!sync) return [];
  const kind = textAt(sync, "kind") ?? "GitRepository";
  const metadata = { name: textAt(sync, "name") ?? namespace, namespace };
  const pullSecret = textAt(sync, "pullSecret");
  const location: Fields =
    kind === "Bucket"
      ? { endpoint: sync.url, bucketName: sync.ref }
      : { url: sync.url, ref: { [kind === "OCIRepository" ? "tag" : "name"]: sync.ref } };
  const source = {
    apiVersion: `source.toolkit.fluxcd.io/${minor < 6 && kind !== "GitRepository" ? "v1beta2" : "v1"}`,
    kind,
    metadata,
    spec: {
      interval: textAt(sync, "interval") ?? "1m0s",
      ...location,
      secretRef: pullSecret && { name: pullSecret },
      provider: textAt(sync, "provider"),
    },
  };
  const kustomization = {
    apiVersion: "kustomize.toolkit.fluxcd.io/v1",
    kind: "Kustomization",
    metadata,
    spec: {
      interval: "10m0s",
      path: sync.path,
      prune: true,
      sourceRef: { kind, name: metadata.name },
      serviceAccountName: cluster.multitenant === true ? KUSTOMIZE : undefined,
    },
  };
  return [{ object: source }, { object: kustomization }];
}

/** An instance's objects before the user's patches: tuned, and mostly still without a namespace. */
export function instanceParts(spec: InstanceSpec, distribution: Distribution): Part[] {
  const { minor, read } = distribution;
  const { namespace, sharding } = spec;
  const components = spec.components.map((component) => ({ component, items: readStream(read(component)) }));
  const policies = spec.cluster.networkPolicy === false ? [] : readStream(read("policies"));
  const shards = (sharding?.shards ?? []).map((shard): Part => {
    const sharded = components.filter(({ component }) => canShard(component, minor));
    const items = sharded.flatMap(({ component, items }) => shardItems(items, { spec, minor, component, shard }));
    const claims = sharding?.persistent ? claimItems(spec) : [];
    return { items: [...items, ...claims], renamed: { namespace, nameSuffix: `-${shard}` } };
  });
  return [
    { items: [{ object: namespaceObject(spec) }, ...policies] },
    rbacPart(spec, distribution),
    { items: components.flatMap(({ component, items }) => mainItems(items, { spec, minor, component })) },
    ...shards,
    { items: [...claimItems(spec), ...syncItems(spec, minor)] },
  ];
}
