import { fluxId, SOURCE_GROUP } from "./flux-kinds.ts";
import type { GroupKind, ResourceId } from "./id.ts";
import { annotationOf, fieldsAt, isFields, type KubeObject, listAt, textAt, valueAt } from "./object.ts";

/** `pod` stops a pod from starting, and `input` stops Flux before it applies anything. */
export type Role = "pod" | "input" | "field" | "source" | "dependency" | "health" | "namespace" | "kind";

export interface Usage {
  readonly role: Role;
  /** The user may work without it. */
  readonly soft?: boolean;
  /** Plain absence is usual, or another rule reports it. Only a deadlock counts, and with `loss` a deletion too. */
  readonly only?: "loss" | "order";
}

/** A field that holds a name. Without `kind`, the map around the name gives it. */
export interface Field extends Partial<Usage> {
  /** Matches the keys joined by dots, with `#` for an index. */
  readonly path: RegExp;
  readonly kind?: string;
  /** The kind that is meant where the map gives none. */
  readonly implied?: string;
}

/** An object that exists because of another. In `id`, `*` stands for any text. */
export interface Provision {
  readonly id: ResourceId;
  /** All of its keys, or of a CRD's versions, if they are known. */
  readonly keys?: readonly string[];
  readonly ports?: readonly unknown[];
  /** It stays when its provider is deleted. */
  readonly outlives?: boolean;
  /** The provider makes it only when it is itself reconciled by Flux. */
  readonly late?: boolean;
  /** It only follows from the provider's `name`, from a `field` about Secrets, or from any other `word` in it. */
  readonly guess?: "name" | "field" | "word";
}

/** The namespace defaults to the provider's own. */
export type Made = Omit<Provision, "id"> & { kind: string; name: string | undefined; namespace?: string };

interface Row {
  readonly fields?: readonly Field[];
  /** The one Secret that the kind exists to make. Flux's own references are answered by it. */
  readonly secret?: (object: KubeObject) => Omit<Made, "kind"> & { annotations?: unknown };
  readonly makes?: (object: KubeObject) => Made[];
  /** Its controller makes more than the row lists. */
  readonly open?: boolean;
}

const field = (kind: string | undefined, path: string, more: Partial<Field> = {}): Field => ({
  kind,
  path: new RegExp(`^(?:${path.replaceAll(".", "\\.").replaceAll("**", ".*")})$`),
  ...more,
});
const secret = (path: string, more?: Partial<Field>): Field => field("Secret", path, more);
const account = (path: string, more?: Partial<Field>): Field => field("ServiceAccount", path, more);
const claim = (path: string, more?: Partial<Field>): Field => field("PersistentVolumeClaim", path, more);
const SOFT = { soft: true };

/** These mean the same wherever they stand. */
export const ANYWHERE: readonly Field[] = [
  secret("(**.)?(secretKeyRef|envFrom.#.secretRef).name"),
  field("ConfigMap", "(**.)?(configMapKeyRef|envFrom.#.configMapRef).name"),
];

/** What a release's values most likely mean, where its chart cannot be read. */
export const IN_VALUES: readonly Field[] = [
  ...ANYWHERE,
  secret("(**.)?(existingSecret(Name)?|envFrom.#.secret)"),
  claim("(**.)?existingClaim"),
];

function pod(spec: string): Field[] {
  return [
    ...ANYWHERE,
    secret(`${spec}.volumes.#.(secret.secretName|projected.sources.#.secret.name)`),
    field("ConfigMap", `${spec}.volumes.#.(projected.sources.#.)?configMap.name`),
    claim(`${spec}.volumes.#.persistentVolumeClaim.claimName`),
    account(`${spec}.serviceAccountName`),
    secret(`${spec}.imagePullSecrets.#.name`, SOFT),
  ].map((each) => ({ ...each, role: "pod" }));
}

const named = (kind: string, prefix: string, ...suffixes: string[]): Made[] =>
  suffixes.map((suffix) => ({ kind, name: `${prefix}${suffix}` }));

/** A template replaces the fetched keys, unless it is merged with them or has no data of its own. */
function externalSecret(spec: unknown, name: string): ReturnType<NonNullable<Row["secret"]>> {
  const { template, creationPolicy = "Owner" } = fieldsAt(spec, "target");
  const written = Object.keys(fieldsAt(template, "data"));
  const replaces = written.length > 0 && textAt(template, "mergePolicy") !== "Merge";
  const isOpen =
    !["Owner", "Orphan"].includes(String(creationPolicy)) ||
    listAt(template, "templateFrom").length > 0 ||
    (!replaces && listAt(spec, "dataFrom").length > 0);
  const fetched = replaces ? [] : listAt(spec, "data").flatMap((entry) => textAt(entry, "secretKey") ?? []);
  return {
    name: textAt(spec, "target", "name") ?? name,
    keys: isOpen ? undefined : [...written, ...fetched],
    outlives: creationPolicy !== "Owner",
    annotations: valueAt(template, "metadata", "annotations"),
  };
}

/** cert-manager makes a Certificate for each Secret of an annotated Ingress or Gateway. */
function issued(object: KubeObject, names: readonly (string | undefined)[]): Made[] {
  const asks = Object.keys(fieldsAt(object.metadata, "annotations")).some((key) => /issuer$|tls-acme$/.test(key));
  return asks ? names.map((name) => ({ kind: "Secret", name, outlives: true })) : [];
}

export const CRD = { group: "apiextensions.k8s.io", kind: "CustomResourceDefinition" };

/** A resource gives its kind and not the CRD's plural, so a CRD is also known as `Kind.group`. */
export const crdIdOf = ({ group, kind }: GroupKind): ResourceId => ({
  ...CRD,
  namespace: "",
  name: `${kind}.${group}`,
});

/** The kinds that Flux serves only with a component that can be left out. */
export const COMPONENT_OF: ReadonlyMap<string, string> = new Map([
  ["ArtifactGenerator.source.extensions.fluxcd.io", "source-watcher"],
  ["ImageRepository.image.toolkit.fluxcd.io", "image-reflector-controller"],
  ["ImagePolicy.image.toolkit.fluxcd.io", "image-reflector-controller"],
  ["ImageUpdateAutomation.image.toolkit.fluxcd.io", "image-automation-controller"],
  ...["Alert", "Provider", "Receiver"].map(
    (kind) => [`${kind}.notification.toolkit.fluxcd.io`, "notification-controller"] as const,
  ),
]);

const WORKLOAD: Row = { fields: pod("spec.template.spec") };
const BINDING: Row = { fields: [field(undefined, "subjects.#.name")] };
const ROUTE: Row = {
  fields: [
    field(undefined, "spec.rules.#.(backendRefs.#|filters.#.requestMirror.backendRef).name", { implied: "Service" }),
  ],
};
const LOGINS = secret("spec.(secretRef|certSecretRef|proxySecretRef|verify.secretRef).name");
const STORE: Row = { fields: [secret("spec.provider.**[sS]ecretRef(.\\w+)?.name")] };
const ISSUER: Row = {
  fields: [secret("spec.(ca.secretName|(acme.(solvers|externalAccountBinding)|vault).**[sS]ecretRef.name)")],
  makes: (object) => [
    { kind: "Secret", name: textAt(object, "spec", "acme", "privateKeySecretRef", "name"), outlives: true },
  ],
};
const MOVER = secret("spec.((restic|kopia).repository|rclone.rcloneConfig)");
const S3 = "(s3|azure|google)Credentials.\\w+.name";
const APPLIER = [
  secret("spec.kubeConfig.secretRef.name", { role: "input" }),
  // Flux impersonates the account, which works without the object if a binding names it.
  account("spec.serviceAccountName", SOFT),
];

/** What each kind refers to and what it makes, by `Kind.group`, or by `.group` for a group's other kinds. */
const TABLE: Readonly<Record<string, Row>> = {
  "Pod.": { fields: pod("spec") },
  "Deployment.apps": WORKLOAD,
  "DaemonSet.apps": WORKLOAD,
  "ReplicaSet.apps": WORKLOAD,
  "Job.batch": WORKLOAD,
  "CronJob.batch": { fields: pod("spec.jobTemplate.spec.template.spec") },
  "StatefulSet.apps": {
    ...WORKLOAD,
    makes: (object) =>
      listAt(object, "spec", "volumeClaimTemplates").map((template) => ({
        kind: "PersistentVolumeClaim",
        name: `${textAt(template, "metadata", "name")}-${object.metadata.name}-*`,
        outlives: true,
      })),
  },
  "RoleBinding.rbac.authorization.k8s.io": BINDING,
  "ClusterRoleBinding.rbac.authorization.k8s.io": BINDING,
  "Ingress.networking.k8s.io": {
    fields: [
      field("Service", "spec.(defaultBackend|rules.#.http.paths.#.backend).service.name"),
      secret("spec.tls.#.secretName", SOFT),
    ],
    makes: (object) =>
      issued(
        object,
        listAt(object, "spec", "tls").map((tls) => textAt(tls, "secretName")),
      ),
  },
  "CustomResourceDefinition.apiextensions.k8s.io": {
    makes: (object) => [
      {
        kind: CRD.kind,
        namespace: "",
        name: `${textAt(object, "spec", "names", "kind")}.${textAt(object, "spec", "group")}`,
        keys: listAt(object, "spec", "versions").flatMap((version) => textAt(version, "name") ?? []),
      },
    ],
  },

  "Kustomization.kustomize.toolkit.fluxcd.io": {
    fields: [
      ...APPLIER,
      field(undefined, "spec.sourceRef.name", { role: "source" }),
      field("Kustomization", "spec.dependsOn.#.name", { role: "dependency" }),
      field(undefined, "spec.healthChecks.#.name", { role: "health" }),
      secret("spec.decryption.secretRef.name", { role: "input" }),
      field(undefined, "spec.postBuild.substituteFrom.#.name", { role: "input", only: "loss" }),
    ],
  },
  "HelmRelease.helm.toolkit.fluxcd.io": {
    fields: [
      ...APPLIER,
      field(undefined, "spec.(chartRef|chart.spec.sourceRef).name", { role: "source", only: "order" }),
      field("HelmRelease", "spec.dependsOn.#.name", { role: "dependency" }),
      field(undefined, "spec.valuesFrom.#.name", { role: "input", only: "loss" }),
      field("Namespace", "spec.(target|storage)Namespace", { role: "namespace" }),
    ],
    makes: (object) =>
      valueAt(object, "spec", "install", "createNamespace") === true
        ? [
            {
              kind: "Namespace",
              namespace: "",
              name: textAt(object, "spec", "targetNamespace"),
              late: true,
              outlives: true,
            },
          ]
        : [],
  },
  "ResourceSet.fluxcd.controlplane.io": { fields: [field(undefined, "spec.dependsOn.#.name", { role: "dependency" })] },
  "FluxInstance.fluxcd.controlplane.io": {
    makes: (object) => {
      const listed = listAt(object, "spec", "components");
      const sync = textAt(object, "spec", "sync", "name") ?? object.metadata.namespace;
      const source = textAt(object, "spec", "sync", "kind");
      return [
        ...(source ? [source, "Kustomization"].map((kind) => ({ kind, name: sync })) : []),
        ...[...COMPONENT_OF]
          .filter(([, component]) => (listed.length > 0 ? listed : ["notification-controller"]).includes(component))
          .map(([name]) => ({ kind: CRD.kind, namespace: "", name, late: true })),
      ];
    },
  },
  ".fluxcd.controlplane.io": { fields: [LOGINS] },
  [`.${SOURCE_GROUP}`]: { fields: [LOGINS] },
  ".source.extensions.fluxcd.io": {
    fields: [field(undefined, "spec.sources.#.name", { role: "source" })],
    makes: (object) =>
      listAt(object, "spec", "artifacts").map((artifact) => ({
        kind: "ExternalArtifact",
        name: textAt(artifact, "name")?.replace(/\{[^}]*\}/g, "*"),
      })),
  },
  ".notification.toolkit.fluxcd.io": { fields: [LOGINS] },
  ".image.toolkit.fluxcd.io": {
    fields: [
      LOGINS,
      secret("spec.git.commit.signingKey.secretRef.name"),
      field(undefined, "spec.sourceRef.name", { role: "source", implied: "GitRepository" }),
    ],
  },

  "ExternalSecret.external-secrets.io": {
    fields: [
      secret("spec.target.template.templateFrom.#.secret.name"),
      field("ConfigMap", "spec.target.template.templateFrom.#.configMap.name"),
    ],
    secret: (object) => {
      const made = externalSecret(object.spec, object.metadata.name);
      // Without a template, the Secret gets the annotations of the ExternalSecret.
      return { ...made, annotations: made.annotations ?? object.metadata.annotations };
    },
  },
  "ClusterExternalSecret.external-secrets.io": {
    secret: ({ spec, metadata }) => ({
      ...externalSecret(valueAt(spec, "externalSecretSpec"), textAt(spec, "externalSecretName") ?? metadata.name),
      namespace: "*",
    }),
  },
  "SecretStore.external-secrets.io": STORE,
  "ClusterSecretStore.external-secrets.io": STORE,
  "PushSecret.external-secrets.io": { fields: [secret("spec.selector.secret.name")] },
  "SealedSecret.bitnami.com": {
    secret: ({ spec, metadata }) => ({
      name: textAt(spec, "template", "metadata", "name") ?? metadata.name,
      annotations: valueAt(spec, "template", "metadata", "annotations"),
    }),
  },
  "OnePasswordItem.onepassword.com": { secret: ({ metadata }) => ({ name: metadata.name }) },
  "VaultStaticSecret.secrets.hashicorp.com": {
    secret: ({ spec, metadata }) => ({ name: textAt(spec, "destination", "name") ?? metadata.name }),
  },

  "Certificate.cert-manager.io": {
    fields: [secret("spec.keystores.\\w+.passwordSecretRef.name")],
    secret: ({ spec, metadata }) => ({
      name: textAt(spec, "secretName") ?? metadata.name,
      outlives: true,
      annotations: valueAt(spec, "secretTemplate", "annotations"),
    }),
  },
  "Issuer.cert-manager.io": ISSUER,
  "ClusterIssuer.cert-manager.io": { ...ISSUER, makes: undefined },
  "Bundle.trust.cert-manager.io": {
    makes: ({ metadata: { name } }) => ["ConfigMap", "Secret"].map((kind) => ({ kind, name, namespace: "*" })),
  },

  "Gateway.gateway.networking.k8s.io": {
    fields: [field(undefined, "spec.listeners.#.tls.certificateRefs.#.name", { implied: "Secret" })],
    makes: (object) => [
      { kind: "Service", name: `*${object.metadata.name}*`, guess: "word" },
      ...issued(
        object,
        listAt(object, "spec", "listeners")
          .flatMap((listener) => listAt(listener, "tls", "certificateRefs"))
          .map((reference) => textAt(reference, "name")),
      ),
    ],
  },
  ".gateway.networking.k8s.io": ROUTE,

  "Cluster.postgresql.cnpg.io": {
    open: true,
    fields: [
      secret(`spec.(backup|externalClusters.#).barmanObjectStore.${S3}`),
      secret("spec.(superuserSecret|bootstrap.\\w+.secret|managed.roles.#.passwordSecret).name"),
      secret("spec.externalClusters.#.(password|sslKey|sslCert|sslRootCert).name"),
      secret("spec.certificates.\\w+Secret"),
    ],
    makes: ({ metadata: { name } }) => [
      ...named("Secret", name, "-app", "-superuser", "-ca", "-server", "-replication"),
      ...named("Service", name, "-rw", "-ro", "-r"),
      ...named("ServiceAccount", name, ""),
    ],
  },
  "ObjectStore.barmancloud.cnpg.io": { fields: [secret(`spec.configuration.${S3}`)] },
  "ScheduledBackup.postgresql.cnpg.io": {},

  "ReplicationSource.volsync.backube": { fields: [MOVER, claim("spec.sourcePVC")] },
  "ReplicationDestination.volsync.backube": { fields: [MOVER, claim("spec.\\w+.destinationPVC")] },

  "Grafana.grafana.integreatly.org": {
    fields: pod("spec.deployment.spec.template.spec").map((each) => ({ ...each, role: "field" })),
    makes: ({ metadata: { name } }) => [
      ...named("Secret", name, "-admin-credentials"),
      ...named("Service", name, "-service", "-alerting"),
      ...named("ConfigMap", name, "-ini", "-plugins"),
      ...named("ServiceAccount", name, "-sa"),
      ...named("PersistentVolumeClaim", name, "-pvc"),
    ],
  },
  "GrafanaServiceAccount.grafana.integreatly.org": { open: true },
  ".grafana.integreatly.org": { fields: [field("ConfigMap", "spec.configMapRef.name")] },

  "Plan.upgrade.cattle.io": { fields: [account("spec.serviceAccountName"), secret("spec.secrets.#.name")] },
  "ServiceAccount.talos.dev": { makes: ({ metadata }) => named("Secret", metadata.name, "") },

  ...Object.fromEntries(
    ["Prometheus", "Alertmanager", "ThanosRuler"].map((kind): [string, Row] => [
      `${kind}.monitoring.coreos.com`,
      {
        open: true,
        fields: [secret("spec.secrets.#"), field("ConfigMap", "spec.configMaps.#"), account("spec.serviceAccountName")],
        makes: () => named("Service", kind.replace("Ruler", "-ruler").toLowerCase(), "-operated"),
      },
    ]),
  ),
  // These only configure something, so their names promise no object.
  ...Object.fromEntries(
    [
      "monitoring.coreos.com",
      "cilium.io",
      "traefik.io",
      "networking.istio.io",
      "security.istio.io",
      "gateway.envoyproxy.io",
      "externaldns.k8s.io",
      "autoscaling.k8s.io",
      "keda.sh",
    ].map((group) => [`.${group}`, {}]),
  ),
};

export const rowOf = ({ group, kind }: GroupKind): Row | undefined => TABLE[`${kind}.${group}`] ?? TABLE[`.${group}`];

/** The kinds that exist to make one Secret. */
export const SECRET_MAKERS: ReadonlyMap<string, NonNullable<Row["secret"]>> = new Map(
  Object.entries(TABLE).flatMap(([key, row]) => (row.secret ? [[key.split(".")[0] as string, row.secret]] : [])),
);

/** The namespaces into which annotations have a Secret or ConfigMap copied. A pattern or selector may mean any. */
export function copiedTo(annotations: unknown): string[] {
  const at = (key: string): string | undefined => textAt(annotations, key);
  const reflector = "reflector.v1.k8s.emberstack.com/reflection";
  const lists = [
    at(`${reflector}-auto-enabled`)?.toLowerCase() === "true" &&
      (at(`${reflector}-auto-namespaces`) ?? at(`${reflector}-allowed-namespaces`) ?? "*"),
    at("replicator.v1.mittwald.de/replicate-to"),
    (at("replicator.v1.mittwald.de/replicate-to-matching") ?? valueAt(annotations, "kubed.appscode.com/sync")) !==
      undefined && "*",
  ];
  return lists
    .flatMap((list) => (list ? list.split(",") : []))
    .map((name) => (/^\s*[a-z\d-]+\s*$/.test(name) ? name.trim() : "*"));
}

const FILLED_LATER =
  /copyFrom|convertKubeConfigFrom|reflects$|replicate-from|secret-generator|inject|service-account\.name/;

/** The keys of a Secret or ConfigMap, unless a controller adds more. An empty one exists to be filled. */
export function keysOf(object: KubeObject): string[] | undefined {
  const keys = ["data", "stringData", "binaryData"].flatMap((part) => Object.keys(fieldsAt(object, part)));
  const marks = ["annotations", "labels"].flatMap((part) => Object.keys(fieldsAt(object.metadata, part)));
  const isPatched = annotationOf(object, "kustomize.toolkit.fluxcd.io/ssa") !== undefined;
  return keys.length === 0 || isPatched || marks.some((mark) => FILLED_LATER.test(mark)) ? undefined : keys;
}

/** The numbers and names of a Service's ports. */
export function portsOf(service: KubeObject): unknown[] | undefined {
  const ports = listAt(service, "spec", "ports").filter(isFields);
  const isAlias = textAt(service, "spec", "type") === "ExternalName";
  return isAlias || ports.length === 0 ? undefined : ports.flatMap(({ port, name }) => [port, name ?? port]);
}

export const idOfMade = (kind: string, namespace: string, name: string): ResourceId =>
  kind === CRD.kind ? { ...CRD, namespace, name } : fluxId(kind, namespace, name);
