import { memoize, once } from "../util/memoize.ts";
import { isBuiltInGroup } from "./apis.ts";
import { FLUX_SYSTEM } from "./flux-kinds.ts";
import { type GroupKind, matchesId, type ResourceId } from "./id.ts";
import { annotationOf, fieldsAt, isFields, type KubeObject, listAt, textAt, valueAt } from "./object.ts";
import { lazyTable } from "./tables.ts";

/** What a reference is for. Without its object, a `pod` cannot start, and with an `input` missing Flux applies nothing. */
export type Role = "pod" | "input" | "field" | "source" | "dependency" | "health" | "namespace" | "kind";

export interface Usage {
  readonly role: Role;
  /** The object that refers to it may work without it. */
  readonly soft?: boolean;
  /** Limits the findings to a deadlock (`order`), or to that and a deletion (`loss`). Mere absence is usual, or another rule's. */
  readonly only?: "loss" | "order";
}

/** A field that holds a name. Without `kind`, the map around the name gives it. */
export interface ReferenceField extends Partial<Usage> {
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
  /** It exists only once Flux has reconciled the provider, and not as soon as the provider is applied. */
  readonly late?: boolean;
  /** Set if it is only guessed: from the provider's `name`, from a `field` about Secrets, or from any other `word` in it. */
  readonly guess?: "name" | "field" | "word";
}

/** The namespace defaults to the provider's own. */
export type Made = Omit<Provision, "id"> & { kind: string; name: string | undefined; namespace?: string };

type MadeSecret = Omit<Made, "kind"> & { kind?: string; annotations?: unknown };

/** What data/references.yaml says of a kind. */
interface WrittenRow {
  readonly fields?: Readonly<Record<string, Omit<ReferenceField, "path">>>;
  readonly pod?: string;
  readonly derives?: Readonly<Record<string, readonly string[]>>;
  readonly open?: boolean;
}

interface Maker {
  /** The one Secret that the kind exists to make. Flux's own references are answered by it. */
  readonly secret?: (object: KubeObject) => MadeSecret;
  readonly makes?: (object: KubeObject) => Made[];
}

type Row = Maker & Pick<WrittenRow, "derives" | "open"> & { readonly fields: readonly ReferenceField[] };

interface ReferenceTable extends Record<"anywhere" | "values" | "pod", WrittenRow["fields"]> {
  readonly kinds: Readonly<Record<string, WrittenRow>>;
  readonly builtIn: Record<"kubernetes" | "flux", readonly string[]>;
  readonly fluxComponents: readonly string[];
}

const table = lazyTable<ReferenceTable>("references.yaml");

function compile(fields: WrittenRow["fields"] = {}, prefix = ""): ReferenceField[] {
  return Object.entries(fields).map(([path, field]) => ({
    ...field,
    path: new RegExp(`^(?:${(prefix + path).replaceAll(".", "\\.").replaceAll("**", ".*")})$`),
  }));
}

export const fieldsAnywhere = once(() => compile(table().anywhere));
export const fieldsInValues = once(() => compile(table().values));

/** Whether it exists without a manifest, since Kubernetes or the installation of Flux makes it. */
export function isMadeBy(maker: "kubernetes" | "flux", id: ResourceId): boolean {
  const { builtIn, fluxComponents } = table();
  const isComponent = id.namespace === FLUX_SYSTEM && fluxComponents.includes(id.name);
  if (isComponent && ["Deployment", "Service", "ServiceAccount"].includes(id.kind)) return maker === "flux";
  return builtIn[maker].some((pattern) => matchesId(pattern, id));
}

/** A template replaces the fetched keys, unless it is merged with them or has no data of its own. */
function externalSecret(spec: unknown, name: string): MadeSecret {
  const { template, creationPolicy = "Owner" } = fieldsAt(spec, "target");
  const written = Object.keys(fieldsAt(template, "data"));
  const replaces = written.length > 0 && textAt(template, "mergePolicy") !== "Merge";
  const isOpen =
    !["Owner", "Orphan"].includes(String(creationPolicy)) ||
    listAt(template, "templateFrom").length > 0 ||
    (!replaces && listAt(spec, "dataFrom").length > 0);
  const fetched = replaces ? [] : listAt(spec, "data").flatMap((entry) => textAt(entry, "secretKey") ?? []);
  return {
    kind: textAt(spec, "target", "manifest", "kind"),
    name: textAt(spec, "target", "name") ?? name,
    keys: isOpen ? undefined : [...written, ...fetched],
    outlives: creationPolicy !== "Owner",
    annotations: valueAt(template, "metadata", "annotations"),
  };
}

/** cert-manager makes a Certificate for each Secret of an annotated Ingress or Gateway. `key` names it in an entry. */
function issued(object: KubeObject, entries: readonly unknown[], key: string): Made[] {
  const asks = Object.keys(fieldsAt(object.metadata, "annotations")).some((name) => /issuer$|tls-acme$/.test(name));
  return asks ? entries.map((entry) => ({ kind: "Secret", name: textAt(entry, key), outlives: true })) : [];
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

/** The objects whose names a pattern of the table cannot give. The keys are those of the table. */
const MAKERS: Readonly<Record<string, Maker>> = {
  "StatefulSet.apps": {
    makes: (object) =>
      listAt(object, "spec", "volumeClaimTemplates").map((template) => ({
        kind: "PersistentVolumeClaim",
        name: `${textAt(template, "metadata", "name")}-${object.metadata.name}-*`,
        outlives: true,
      })),
  },
  "Ingress.networking.k8s.io": { makes: (object) => issued(object, listAt(object, "spec", "tls"), "secretName") },
  "Gateway.gateway.networking.k8s.io": {
    makes: (object) => {
      const certificates = listAt(object, "spec", "listeners").flatMap((each) =>
        listAt(each, "tls", "certificateRefs"),
      );
      return [
        { kind: "Service", name: `*${object.metadata.name}*`, guess: "word" },
        ...issued(object, certificates, "name"),
      ];
    },
  },
  "CustomResourceDefinition.apiextensions.k8s.io": {
    makes: ({ spec }) => {
      const keys = listAt(spec, "versions").flatMap((version) => textAt(version, "name") ?? []);
      return [
        { kind: CRD.kind, namespace: "", name: `${textAt(spec, "names", "kind")}.${textAt(spec, "group")}`, keys },
      ];
    },
  },

  "HelmRelease.helm.toolkit.fluxcd.io": {
    makes: ({ spec }) => {
      const name = valueAt(spec, "install", "createNamespace") === true ? textAt(spec, "targetNamespace") : undefined;
      return [{ kind: "Namespace", namespace: "", name, late: true, outlives: true }];
    },
  },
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
  ".source.extensions.fluxcd.io": {
    makes: (object) =>
      listAt(object, "spec", "artifacts").map((artifact) => ({
        kind: "ExternalArtifact",
        name: textAt(artifact, "name")?.replace(/\{[^}]*\}/g, "*"),
      })),
  },

  "ExternalSecret.external-secrets.io": {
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
  "SealedSecret.bitnami.com": {
    // The controller overrides a name in the template.
    secret: ({ spec, metadata: { name } }) => ({
      name,
      annotations: valueAt(spec, "template", "metadata", "annotations"),
    }),
  },
  "OnePasswordItem.onepassword.com": { secret: ({ metadata }) => ({ name: metadata.name }) },
  "VaultStaticSecret.secrets.hashicorp.com": {
    secret: ({ spec, metadata }) => ({ name: textAt(spec, "destination", "name") ?? metadata.name }),
  },

  "Certificate.cert-manager.io": {
    secret: ({ spec, metadata }) => ({
      name: textAt(spec, "secretName") ?? metadata.name,
      outlives: true,
      annotations: valueAt(spec, "secretTemplate", "annotations"),
    }),
  },
  "Issuer.cert-manager.io": {
    makes: ({ spec }) => [
      { kind: "Secret", name: textAt(spec, "acme", "privateKeySecretRef", "name"), outlives: true },
    ],
  },
  "Bundle.trust.cert-manager.io": {
    makes: ({ metadata: { name } }) => ["ConfigMap", "Secret"].map((kind) => ({ kind, name, namespace: "*" })),
  },
};

const rows = new Map<string, Row | undefined>();

export function rowOf({ group, kind }: GroupKind): Row | undefined {
  return memoize(rows, `${kind}.${group}`, () => {
    const key = [`${kind}.${group}`, `.${group}`].find((each) => each in table().kinds || each in MAKERS);
    if (!key) return undefined;
    const { fields, pod, ...rest } = table().kinds[key] ?? {};
    const inPod = pod ? [...fieldsAnywhere(), ...compile(table().pod, `${pod}.`)] : [];
    // The pods of a custom resource come from its operator, so no applier waits for them.
    const role: Role = isBuiltInGroup(group) ? "pod" : "field";
    return { ...rest, ...MAKERS[key], fields: [...inPod.map((field) => ({ ...field, role })), ...compile(fields)] };
  });
}

/** The kinds that exist to make one Secret. */
export const SECRET_MAKERS: ReadonlyMap<string, (object: KubeObject) => MadeSecret> = new Map(
  Object.entries(MAKERS).flatMap(([key, { secret }]) => (secret ? [[key.split(".")[0] as string, secret]] : [])),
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
