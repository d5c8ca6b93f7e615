import path from "node:path";
import { parse } from "yaml";
import type { CaseFile } from "../__tests__/support/case-file.ts";
import { pluralOf } from "./control-plane.ts";
import { withoutSsh } from "./hosts.ts";
import { idOf, type KubeObject, objectsIn } from "./objects.ts";

type Texts = Record<string, string>;

/** How a case's cluster comes to be. */
export interface Bootstrap {
  base: Texts;
  head: Texts;
  /** The entry folder, or `.` for a repository without a Flux Kustomization. */
  cluster: string;
  /** The folder that is pushed as the OCI artifact, with its final slash. */
  root: string;
  /** The minor version of Flux that the case names outside a FluxInstance. */
  flux?: string;
  /** The namespace of the controllers. */
  namespace: string;
  /** The Pod Security level of a namespace without a label. */
  podSecurity?: string;
  /** What to apply first, in order. */
  objects: KubeObject[];
  /** Those of `objects` that the case leaves out. */
  supplied: string[];
  /** The Secrets that must hold the kubeconfig of another cluster. */
  kubeconfigs: { namespace: string; name: string }[];
  /** All the text of the case. */
  text: string;
}

const BUILT_IN_GROUP = /^[^.]*$|\.k8s\.io$|fluxcd\.io$|^fluxcd\.controlplane\.io$/;
const SYSTEM_NAMESPACE = /^(default|kube-(system|public|node-lease))$/;
const NAMESPACE = /\b(?:namespace|targetNamespace|storageNamespace): *"?([a-z0-9][a-z0-9-]*)(?=["\s,}])/g;
const ACCOUNT = /\bserviceAccountName: *"?([a-z0-9][a-z0-9-]*)(?=["\s,}])/g;
const KIND = /apiVersion: *([a-z0-9.-]+\/v\w+),?\s+kind: *(\w+)/g;

const matches = (text: string, pattern: RegExp): string[] => [
  ...new Set([...text.matchAll(pattern)].map((match) => match.slice(1).join("/"))),
];
const joined = (files: Texts): string => Object.values(files).join("\n");
const isKustomization = (object: KubeObject): boolean => object.apiVersion?.startsWith("kustomize.toolkit.");
const inFluxSystem = (name: string): KubeObject => ({ name, namespace: "flux-system" });

/** No controller can decide the case here. */
export class Unplayable extends Error {}

/** Why no controller can decide a case here, if that is so. */
export function whyUnplayable(caseFile: CaseFile, minors: string[]): string | undefined {
  const { pullRequest, remotes, expected } = caseFile;
  const { base, head, charts } = pullRequest;
  const text = [base, head, ...Object.values(charts), ...Object.values(remotes)].map(joined).join("\n");
  if (expected.command === "audit") return "it is a dump of a cluster";
  if (expected.args?.includes("--fleet")) return "it is a tenant of another repository";
  if (/ENC\[|provider: sops/.test(joined(base))) return "its base is encrypted with no real key";
  if (expected.exit === 0 && /provider: (cosign|sops, secretRef)/.test(text)) return "it needs a real key";
  if (JSON.stringify(expected).includes("limit-exceeded")) return "it is about the product's own limits";
  if (text.includes("/copyFrom:")) return "it copies an object from outside Git";
  if (/^kubeVersion:/m.test(base[".flux-preflight.yaml"] ?? "")) return "it names its own version of Kubernetes";
  const { flux } = planBootstrap(caseFile);
  if (flux && !minors.includes(flux)) return `it needs Flux ${flux}`;
  // These make a program dial an address without asking the proxy.
  const dials = /provider: *"?(aws|azure|gcp)|kind: *(Bucket|APIService)\b|strategy: *Webhook|_kms:|_kv:|\bkms: *\n/;
  return dials.test(text) || /:\/\/(localhost|127\.|\[)/.test(text) ? "it could reach past the proxy" : undefined;
}

function openCrd(type: string): KubeObject {
  const [group, name, kind = "Placeholder"] = type.split("/");
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${pluralOf(kind)}.${group}`, annotations: { "api-approved.kubernetes.io": "unapproved" } },
    spec: {
      group,
      scope: /^Cluster./.test(kind) ? "Cluster" : "Namespaced",
      names: { kind, plural: pluralOf(kind) },
      versions: [{ name, served: true, storage: true, schema }],
    },
  };
}

function administrator(namespace: string, name: string): KubeObject[] {
  const apiGroup = "rbac.authorization.k8s.io";
  return [
    { apiVersion: "v1", kind: "ServiceAccount", metadata: { namespace, name } },
    {
      apiVersion: `${apiGroup}/v1`,
      kind: "ClusterRoleBinding",
      metadata: { name: `${namespace}-${name}` },
      roleRef: { apiGroup, kind: "ClusterRole", name: "cluster-admin" },
      subjects: [{ kind: "ServiceAccount", namespace, name }],
    },
  ];
}

function ownSource(kind: string, name: string, ignore?: string): KubeObject {
  const address =
    kind === "OCIRepository"
      ? { url: "oci://registry.test/fleet" }
      : { url: "https://git.test/example/fleet.git", ref: { branch: "main" } };
  const spec = { interval: "10m", ignore, ...address };
  return { apiVersion: "source.toolkit.fluxcd.io/v1", kind, metadata: inFluxSystem(name), spec };
}

/** The ConfigMaps of variables that must come first: a Kustomization's own, and those that the config stands for. */
function variableSources(files: Texts, variables: Texts | undefined): KubeObject[] {
  const objectsUnder = (folder: string): KubeObject[] =>
    Object.entries(files).flatMap(([file, text]) => (`./${file}`.startsWith(folder) ? objectsIn(text) : []));
  return objectsUnder("")
    .filter(isKustomization)
    .flatMap(({ metadata: { namespace }, spec }) =>
      (spec?.postBuild?.substituteFrom ?? []).flatMap(({ kind, name }: KubeObject) => {
        const own = [...objectsUnder(`${spec.path}/`), ...objectsUnder("./components/")].find(
          (object) => object.kind === kind && object.metadata.name === name,
        );
        const data = { [kind === "Secret" ? "stringData" : "data"]: variables };
        return own || variables ? { apiVersion: "v1", kind, ...(own ?? data), metadata: { namespace, name } } : [];
      }),
    );
}

/** The entry folder, and the objects that make Flux apply it. */
function findEntry(files: Texts, named?: string, file = ""): Pick<Bootstrap, "cluster" | "root" | "objects"> {
  const found = Object.entries(files)
    .flatMap(([file, text]) => objectsIn(withoutSsh(text)).map((object) => ({ file, object })))
    .sort((a, b) => a.file.split("/").length - b.file.split("/").length);
  const folderOf = (folder: unknown): string => path.posix.join(String(folder), ".").replace(/\/$/, "");
  const folders = Object.keys(files)
    .flatMap((file) => /^.*clusters\/[^/]+(?:\/(?!flux-system)[^/]+)?(?=\/[^/]+$)/.exec(file) ?? [])
    .sort();
  // Of several clusters, one is played: the one that the expected finding's file is named after, else prod.
  const called = (names: string[]) =>
    folders.find((folder) => names.some((name) => name !== "base" && `${folder}/`.includes(`clusters/${name}/`)));
  const preferred = named ?? called(file.split("/")) ?? called(["prod"]);
  const candidates = found.filter(({ file }) => !preferred || preferred === "." || file.startsWith(`${preferred}/`));

  const instance = found.find(
    ({ object: { kind, spec } }) =>
      kind === "FluxInstance" && spec?.sync?.path && (!preferred || folderOf(spec.sync.path) === preferred),
  )?.object;
  if (instance) return { cluster: folderOf(instance.spec.sync.path), root: "", objects: [instance] };

  const kustomizations = candidates.filter(({ object }) => isKustomization(object));
  const own = kustomizations.find(({ file, object }) => file.startsWith(`${folderOf(object.spec?.path)}/`))?.object;
  const top = kustomizations[0] && path.posix.dirname(kustomizations[0].file);
  const cluster = own ? folderOf(own.spec.path) : (preferred ?? top ?? ".");
  const fromArtifact = found.some(({ object }) => object.spec?.sourceRef?.kind === "OCIRepository");
  const root = fromArtifact ? (/^(.*\/)clusters\//.exec(cluster)?.[1] ?? "") : "";
  const { kind, name } = own?.spec.sourceRef ?? { kind: root ? "OCIRepository" : "GitRepository", name: "flux-system" };
  const source = found.find(({ object }) => idOf(object) === `${kind}/flux-system/${name}` && object.spec?.url)?.object;
  const objects = [source ?? ownSource(kind, name)];
  if (own) return { cluster, root, objects: [...objects, { ...own, metadata: inFluxSystem(own.metadata.name) }] };

  const spec = { interval: "10m", path: cluster.slice(root.length), prune: true, sourceRef: { kind, name } };
  if (cluster === ".") {
    // The whole repository is applied, less the files that are no manifests.
    const charts = Object.keys(files).filter((file) => file.endsWith("/Chart.yaml"));
    const ignore = [".*", ...charts.map((file) => `/${path.posix.dirname(file)}`)].join("\n");
    objects.push(ownSource(kind, "manifests", ignore));
    spec.sourceRef.name = "manifests";
  }
  const apiVersion = "kustomize.toolkit.fluxcd.io/v1";
  objects.push({ apiVersion, kind: "Kustomization", metadata: inFluxSystem("flux-system"), spec });
  return { cluster, root, objects };
}

export function filesAtHead({ base, head, gone }: CaseFile["pullRequest"]): Texts {
  const stays = ([file]: [string, string]) => !gone.some((name) => `${file}/`.startsWith(path.posix.join(name, "/")));
  return { ...Object.fromEntries(Object.entries(base).filter(stays)), ...head };
}

export function planBootstrap({ pullRequest, remotes, expected }: CaseFile): Bootstrap {
  const { charts } = pullRequest;
  const config = parse(pullRequest.base[".flux-preflight.yaml"] ?? "") ?? {};
  // A cluster's `root` is the folder that is published.
  const prefix = config.clusters?.[0]?.root ? `${config.clusters[0].root}/` : "";
  const published = (files: Texts): Texts =>
    Object.fromEntries(
      Object.entries(files).flatMap(([file, text]) =>
        file.startsWith(prefix) ? [[file.slice(prefix.length), text]] : [],
      ),
    );
  const base = published(pullRequest.base);
  const head = published(filesAtHead(pullRequest));
  const elsewhere = [...Object.values(charts), ...Object.values(remotes)].map(joined).join("\n");
  const text = [joined(base), joined(head), elsewhere].join("\n");
  const findings: KubeObject[] = expected.findings;
  const entry = findEntry(
    base,
    config.clusters?.[0]?.path.slice(prefix.length) ?? findings.find(({ cluster }) => cluster)?.cluster,
    findings[0]?.file,
  );

  // What only head needs is supplied too, unless the case is about its absence.
  const asked = [...(expected.watch ?? []), ...findings.map(({ rule }) => rule)];
  const needed = (pattern: RegExp, rule: string): string[] =>
    matches(asked.includes(rule) ? joined(base) : text, pattern);
  const defines = (kind: string, name: string, where = text): boolean =>
    new RegExp(`kind: ${kind}\\s+metadata:[\\s{]+name: "?(${name}["\\s,}]|\\{\\{|<<)`).test(where);

  const external = matches(String(config.external ?? ""), /Namespace\/\/([\w-]+)/g);
  const made = (name: string): boolean => defines("Namespace", name) || text.includes("createNamespace: true");
  const namespaces = [
    ...new Set([
      "flux-system",
      ...external,
      ...matches(joined(base), NAMESPACE),
      ...needed(NAMESPACE, "namespace-missing").filter((name) => !made(name)),
    ]),
  ].filter((name) => !SYSTEM_NAMESPACE.test(name));

  const isForeign = (type: string): boolean => {
    const [group = ""] = type.split("/");
    const isBuiltIn = BUILT_IN_GROUP.test(group) && group !== "gateway.networking.k8s.io";
    return !isBuiltIn && !new RegExp(`name: "?\\w+\\.${group}\\b`).test(text);
  };
  const types = expected.exit === 0 ? matches(text, KIND) : needed(KIND, "crd-missing");
  const accounts = needed(ACCOUNT, "reference-missing").filter(
    (name) => name !== "default" && !name.endsWith("-controller") && !defines("ServiceAccount", name),
  );
  const objects = [
    ...namespaces.map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } })),
    ...[...types, ...(config.apiVersions ?? [])].filter(isForeign).map(openCrd),
    ...namespaces.flatMap((namespace) => accounts.flatMap((name) => administrator(namespace, name))),
    ...variableSources(base, config.variables),
    ...entry.objects,
  ];
  const inBase = Object.values(base).flatMap(objectsIn);
  const defined = new Set(inBase.map(idOf));
  const kubeconfigs = [...inBase, ...Object.values(head).flatMap(objectsIn)].flatMap(
    ({ metadata: { namespace }, spec }) =>
      spec?.kubeConfig?.secretRef ? [{ namespace, name: spec.kubeConfig.secretRef.name }] : [],
  );
  const args: string[] = expected.args ?? [];
  const flux: string | undefined =
    (args.includes("--flux-version") ? args[args.indexOf("--flux-version") + 1] : config.fluxVersion) ??
    /app\.kubernetes\.io\/version: v(\d\.\d+)\.\d+(?:, app\.kubernetes\.io\/part-of: flux|\}[\s\S]*image: flux\b)/.exec(
      joined(base),
    )?.[1];
  // The config describes the cluster, and head's is the better informed.
  const latest = parse(filesAtHead(pullRequest)[".flux-preflight.yaml"] ?? "") ?? {};
  const own = latest.clusters?.find((each: KubeObject) => each.path === prefix + entry.cluster);
  return {
    ...entry,
    cluster: prefix + entry.cluster,
    base,
    head,
    flux,
    namespace: entry.objects.at(-1)?.metadata.namespace,
    podSecurity: own?.podSecurity ?? latest.podSecurity,
    objects,
    supplied: objects.map(idOf).filter((id) => !defined.has(id)),
    kubeconfigs: [...new Map(kubeconfigs.map((secret) => [JSON.stringify(secret), secret])).values()],
    text,
  };
}
