import { type Fields, fieldsAt, isFields, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { lazyTable } from "../kube/tables.ts";
import { HELM, type InstanceSpec, KUSTOMIZE, NOTIFICATION, SOURCE, WATCHER } from "./instance-spec.ts";

// How the operator tunes a controller's Deployment before the user's patches see it. The order of the arguments
// matters, because a patch may address one by its index.

export interface Controller {
  readonly spec: InstanceSpec;
  /** Flux's minor version. */
  readonly minor: number;
  readonly component: string;
  readonly shard?: string;
}

interface Size {
  readonly concurrent: number;
  readonly requeue: string;
  readonly sourceArgs: readonly string[];
  /** By component: the memory request, the CPU limit and the memory limit. */
  readonly resources: Readonly<Record<string, readonly string[]>>;
}

const appliesObjects = (component: string): boolean => component === KUSTOMIZE || component === HELM;

const sizes = lazyTable<Record<string, Size>>("instance-sizes.yaml");
const sizeOf = ({ size }: Fields): Size | undefined => valueAt(size && sizes(), String(size)) as Size | undefined;

export const canShard = (component: string, minor: number): boolean =>
  component !== NOTIFICATION && (component !== WATCHER || minor >= 9);

/** The map at a path of keys. Missing maps on the path are created. */
export function mapAt(node: Fields, ...keys: readonly string[]): Fields {
  return keys.reduce((parent, key) => {
    if (!isFields(parent[key])) parent[key] = {};
    return parent[key] as Fields;
  }, node);
}

function baseArgs(shipped: readonly unknown[], { spec, component, shard, minor }: Controller): unknown[] {
  const { namespace, domain, components, sharding } = spec;
  const events = components.includes(NOTIFICATION) ? `http://${NOTIFICATION}.${namespace}.svc.${domain}./` : "";
  const leading = [
    ...(component === NOTIFICATION ? [] : [`--events-addr=${events}`]),
    "--watch-all-namespaces=true",
    "--log-level=info",
  ];
  const args = [...leading, ...shipped.slice(leading.length)];
  if (component === SOURCE || component === WATCHER) {
    const advertise = (name: string): string => `--storage-adv-addr=${name}.$(RUNTIME_NAMESPACE).svc.${domain}.`;
    args.splice(6, 1, advertise(component));
    if (shard !== undefined) args.push(advertise(`${component}-${shard}`));
  }
  if (sharding && canShard(component, minor)) {
    args.push(`--watch-label-selector=${shard === undefined ? `!${sharding.key}` : `${sharding.key}=${shard}`}`);
  }
  return args;
}

function featureArgs({ spec: { cluster, components }, component, minor }: Controller): string[] {
  const size = sizeOf(cluster);
  const applier = appliesObjects(component);
  const account = (flag: string, field: string): string => `--${flag}=${textAt(cluster, field) ?? "default"}`;
  const multitenant = cluster.multitenant === true;
  const identity = cluster.objectLevelWorkloadIdentity === true;
  const hasIdentityGate = component !== WATCHER && (minor >= 7 || (minor === 6 && identity && component !== HELM));
  const tenantIdentity = minor >= 7 && cluster.multitenantWorkloadIdentity === true && component !== WATCHER;
  const rows: [boolean, ...string[]][] = [
    [size !== undefined && applier, `--concurrent=${size?.concurrent}`, `--requeue-dependency=${size?.requeue}`],
    [component === SOURCE, ...(size?.sourceArgs ?? [])],
    [multitenant && component !== SOURCE, "--no-cross-namespace-refs=true"],
    [multitenant && component === KUSTOMIZE, "--no-remote-bases=true"],
    [multitenant && applier, account("default-service-account", "tenantDefaultServiceAccount")],
    [applier && components.includes(WATCHER), "--feature-gates=ExternalArtifact=true"],
    [hasIdentityGate, `--feature-gates=ObjectLevelWorkloadIdentity=${identity}`],
    [tenantIdentity && !applier, account("default-service-account", "tenantDefaultServiceAccount")],
    [
      tenantIdentity && component === KUSTOMIZE,
      account("default-decryption-service-account", "tenantDefaultDecryptionServiceAccount"),
    ],
    [tenantIdentity && applier, account("default-kubeconfig-service-account", "tenantDefaultKubeConfigServiceAccount")],
  ];
  return rows.flatMap(([applies, ...args]) => (applies ? args : []));
}

/** The arguments that the operator itself gives a controller. */
export const operatorArgs = (controller: Controller, shipped: readonly unknown[] = []): unknown[] => [
  ...baseArgs(shipped, controller),
  ...featureArgs(controller),
];

function mountStorage(pod: Fields, manager: Fields, { spec, shard }: Controller): void {
  if (!spec.storage || (shard !== undefined && !spec.sharding?.persistent)) return;
  const suffix = shard === undefined ? "" : `-${shard}`;
  const volume = { name: `persistent-data${suffix}`, persistentVolumeClaim: { claimName: `${SOURCE}${suffix}` } };
  const volumes = listAt(pod, "volumes");
  pod.volumes = shard === undefined ? [...volumes, volume] : [volume, ...volumes.slice(1)];
  manager.volumeMounts = [{ name: volume.name, mountPath: "/data" }, ...listAt(manager, "volumeMounts").slice(1)];
}

/** Edits the Deployment in place. */
export function tuneController(deployment: KubeObject, controller: Controller): void {
  const { spec, component } = controller;
  const template = mapAt(deployment, "spec", "template");
  const pod = mapAt(template, "spec");
  const manager = fieldsAt(pod, "containers", 0);

  pod.nodeSelector = { "kubernetes.io/os": "linux" };
  const pullSecret = textAt(spec.distribution, "imagePullSecret");
  if (pullSecret) pod.imagePullSecrets = [{ name: pullSecret }];
  manager.args = operatorArgs(controller, listAt(manager, "args"));
  if (component === SOURCE) mountStorage(pod, manager, controller);
  if (spec.cluster.type === "openshift") {
    delete pod.securityContext;
    for (const field of ["seccompProfile", "runAsNonRoot"]) delete fieldsAt(manager, "securityContext")[field];
  }
  mapAt(template, "metadata", "labels")["app.kubernetes.io/part-of"] = "flux";
  mapAt(template, "metadata", "annotations")["cluster-autoscaler.kubernetes.io/safe-to-evict"] = "true";

  const size = sizeOf(spec.cluster);
  if (size) mapAt(deployment.metadata, "annotations")["fluxcd.controlplane.io/profile"] = spec.cluster.size;
  const [request, cpu, memory] = size?.resources[component] ?? [];
  if (request) manager.resources = { requests: { cpu: "100m", memory: request }, limits: { cpu, memory } };
}
