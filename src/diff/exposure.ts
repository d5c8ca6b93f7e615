import { groupOf, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";

const ANY_HOST = "any host";

type Entrances = (spec: unknown, object: KubeObject) => string[];

const hosts = (names: readonly unknown[]): string[] =>
  names.length === 0 ? [ANY_HOST] : names.map((name) => (name ? `host ${name}` : ANY_HOST));

const each = (spec: unknown, list: string, field: string): unknown[] =>
  listAt(spec, list).map((item) => valueAt(item, field));

const service: Entrances = (spec) => {
  const type = textAt(spec, "type");
  const ports = listAt(spec, "ports").map((port) => `${valueAt(port, "port")}/${textAt(port, "protocol") ?? "TCP"}`);
  const via = (kind: string): string[] => (ports.length > 0 ? ports.map((port) => `${kind} port ${port}`) : [kind]);
  return [
    ...(type === "LoadBalancer" || type === "NodePort" ? via(type) : []),
    ...listAt(spec, "externalIPs").flatMap((address) => via(`external IP ${address}`)),
  ];
};

const ingress: Entrances = (spec, { metadata }) => {
  const name = textAt(spec, "ingressClassName") ?? textAt(metadata, "annotations", "kubernetes.io/ingress.class");
  return [
    ...hosts(each(spec, "rules", "host")),
    ...(valueAt(spec, "defaultBackend") ? [ANY_HOST] : []),
    name ? `class ${name}` : "the default class",
  ];
};

const route: Entrances = (spec, { metadata }) => [
  ...hosts(listAt(spec, "hostnames")),
  ...listAt(spec, "parentRefs").map((parent) => {
    const [kind = "Gateway", namespace = metadata.namespace, name, section] = [
      ...["kind", "namespace", "name", "sectionName"].map((field) => textAt(parent, field)),
    ];
    return `${kind} ${namespace}/${name}${section ? ` (${section})` : ""}`;
  }),
];

const listeners: Entrances = (spec) =>
  listAt(spec, "listeners").map((one) => `${hosts([textAt(one, "hostname")])} on port ${valueAt(one, "port")}`);

const traefik: Entrances = (spec) => [
  ...each(spec, "routes", "match").flatMap((match) => {
    const calls = String(match).match(/Host\w*\([^)]*\)/g) ?? [];
    return hosts(calls.flatMap((call) => call.match(/(?<=[(,]\s*[`"])[^`"]+/g) ?? []));
  }),
  ...listAt(spec, "entryPoints").map((name) => `entry point ${name}`),
];

/** The kinds that let traffic in, as `group/Kind`. */
const ENTRANCES: readonly [RegExp, Entrances][] = [
  [/^\/Service$/, service],
  [/^(networking\.k8s\.io|extensions)\/Ingress$/, ingress],
  [/^gateway\.networking\.(x-)?k8s\.io\/\w+Route$/, route],
  [/^gateway\.networking\.(x-)?k8s\.io\/(Gateway|X?ListenerSet)$/, listeners],
  [/^traefik\.(io|containo\.us)\/IngressRoute/, traefik],
  [/^route\.openshift\.io\/Route$/, (spec) => hosts([textAt(spec, "host")])],
  [/^projectcontour\.io\/HTTPProxy$/, (spec) => hosts([textAt(spec, "virtualhost", "fqdn")])],
  [
    /^networking\.istio\.io\/VirtualService$/,
    (spec) => [...hosts(listAt(spec, "hosts")), ...listAt(spec, "gateways").map((name) => `Gateway ${name}`)],
  ],
  [
    /^networking\.istio\.io\/Gateway$/,
    (spec) => hosts(listAt(spec, "servers").flatMap((server) => listAt(server, "hosts"))),
  ],
];

function entrancesOf(object: KubeObject | undefined): string[] {
  const name = object && `${groupOf(object)}/${object.kind}`;
  return (name && ENTRANCES.find(([kind]) => kind.test(name))?.[1](object.spec, object)) || [];
}

/** The ports, hosts and gateways through which an object lets traffic in at head and not at base. */
export function addedEntrances(base: KubeObject | undefined, head: KubeObject): string[] {
  const before = new Set(entrancesOf(base));
  // A LoadBalancer has node ports too, unless it turns them off.
  const hadNodePorts = valueAt(base, "spec", "allocateLoadBalancerNodePorts") !== false;
  const isOld = (entrance: string): boolean =>
    before.has(entrance) || (hadNodePorts && before.has(entrance.replace(/^NodePort/, "LoadBalancer")));
  return entrancesOf(head).filter((entrance) => !isOld(entrance));
}
