import { fieldsAt, type KeyPath, listAt, textAt, valueAt } from "../kube/object.ts";

export type Level = "privileged" | "baseline" | "restricted";

/** A level of the Pod Security Standards. Both versions are minors of Kubernetes 1.x. */
export interface Standard {
  readonly level: Level;
  /** The version of the controls, which is never above the server's. */
  readonly version: number;
  readonly server: number;
}

/** One field of a pod that a control forbids. */
export interface Violation {
  readonly control: string;
  /** From the root of the pod. */
  readonly path: KeyPath;
  /** Undefined if the fault is that the field is unset. */
  readonly value?: unknown;
  /** The value to set. Undefined if the field or list item must go. */
  readonly allowed?: unknown;
  /** The container or volume that holds the field. */
  readonly holder?: { readonly kind: "container" | "volume"; readonly name: string };
}

type Found = Omit<Violation, "control" | "holder">;

interface Control {
  readonly name: string;
  readonly level: Exclude<Level, "privileged">;
  readonly since?: number;
  exempts?(pod: unknown, standard: Standard): boolean;
  find(pod: unknown, standard: Standard): Found[];
}

const CONTAINER_LISTS = ["initContainers", "containers", "ephemeralContainers"];
const POD_CONTEXT = ["spec", "securityContext"];
const ANNOTATIONS = ["metadata", "annotations"];
const PROFILES = ["RuntimeDefault", "Localhost"];
const HANDLERS = [
  ...["livenessProbe", "readinessProbe", "startupProbe"].map((probe) => [probe]),
  ...["postStart", "preStop"].map((hook) => ["lifecycle", hook]),
];
const CAPABILITIES = [
  ...["AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE"],
  ...["SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT"],
];

/** Allowed values, by the version that first allows them. */
type Allowed = Record<number, readonly string[]>;

const ipv4 = (...names: string[]): string[] => names.map((name) => `net.ipv4.${name}`);
const SYSCTLS: Allowed = {
  0: [
    "kernel.shm_rmid_forced",
    ...ipv4("ip_local_port_range", "ip_unprivileged_port_start", "ping_group_range", "tcp_syncookies"),
  ],
  27: ipv4("ip_local_reserved_ports"),
  29: ipv4("tcp_fin_timeout", "tcp_keepalive_time", "tcp_keepalive_intvl", "tcp_keepalive_probes"),
  32: ipv4("tcp_rmem", "tcp_wmem"),
  37: ipv4("tcp_notsent_lowat", "tcp_slow_start_after_idle"),
};
const SELINUX_TYPES: Allowed = {
  0: ["", "container_t", "container_init_t", "container_kvm_t"],
  31: ["container_engine_t"],
};
const VOLUME_TYPES: Allowed = {
  0: ["configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "persistentVolumeClaim", "projected", "secret"],
  33: ["image"],
};

const asOf = (allowed: Allowed, version: number): string[] =>
  Object.entries(allowed).flatMap(([since, values]) => (version >= Number(since) ? values : []));

/** Go reads a null as an unset field. */
const read = (pod: unknown, path: KeyPath): unknown => valueAt(pod, ...path) ?? undefined;
const under = (paths: readonly KeyPath[], ...keys: KeyPath): KeyPath[] => paths.map((path) => [...path, ...keys]);
const items = (pod: unknown, lists: readonly KeyPath[]): KeyPath[] =>
  lists.flatMap((list) => listAt(pod, ...list).map((_, index) => [...list, index]));
const inSpec = (...keys: string[]): KeyPath[] => keys.map((key) => ["spec", key]);
const containers = (pod: unknown, ...keys: KeyPath): KeyPath[] =>
  under(items(pod, inSpec(...CONTAINER_LISTS)), ...keys);
const inContainers = (pod: unknown, ...keys: KeyPath): KeyPath[] => containers(pod, "securityContext", ...keys);
const inAnyContext = (pod: unknown, ...keys: KeyPath): KeyPath[] => [
  [...POD_CONTEXT, ...keys],
  ...inContainers(pod, ...keys),
];

/** The fields that are set to a value which `isForbidden`. */
function where(pod: unknown, paths: KeyPath[], isForbidden: (value: unknown) => boolean, allowed?: unknown): Found[] {
  return paths
    .map((path) => ({ path, value: read(pod, path), allowed }))
    .filter(({ value }) => value !== undefined && isForbidden(value));
}

const isTrue = (value: unknown): boolean => value === true;
const outside =
  (allowed: readonly unknown[]) =>
  (value: unknown): boolean =>
    !allowed.includes(value);

/** A field that each container must have, itself or from the pod. Where none has it, the pod is the place to set it. */
function required(pod: unknown, keys: KeyPath, allowed: readonly unknown[]): Found[] {
  const shared = [...POD_CONTEXT, ...keys];
  const isUnset = (path: KeyPath): boolean => read(pod, path) === undefined;
  const lacking = isUnset(shared) && inContainers(pod, ...keys).some(isUnset);
  return [
    ...where(pod, inAnyContext(pod, ...keys), outside(allowed), allowed[0]),
    ...(lacking ? [{ path: shared, allowed: allowed[0] }] : []),
  ];
}

function profileAnnotations(pod: unknown, isOne: (key: string) => boolean, allowed: RegExp): Found[] {
  const keys = Object.keys(fieldsAt(pod, ...ANNOTATIONS)).filter(isOne);
  const paths = keys.map((key) => [...ANNOTATIONS, key]);
  return where(pod, paths, (value) => !allowed.test(String(value)), "runtime/default");
}

function seccompAnnotations(pod: unknown): Found[] {
  const keys = containers(pod, "name").map(
    (name) => `container.seccomp.security.alpha.kubernetes.io/${read(pod, name)}`,
  );
  const isOne = (key: string): boolean => key === "seccomp.security.alpha.kubernetes.io/pod" || keys.includes(key);
  return profileAnnotations(pod, isOne, /^((runtime|docker)\/default$|localhost\/)/);
}

/** A volume without a source is an emptyDir. */
function volumesOutside(pod: unknown, allowed: readonly string[]): Found[] {
  return items(pod, inSpec("volumes")).flatMap((volume) => {
    const sources = Object.entries(fieldsAt(pod, ...volume)).filter(([key, value]) => key !== "name" && value !== null);
    if (sources.some(([key]) => allowed.includes(key))) return [];
    return sources.map(([key, value]) => ({ path: [...volume, key], value }));
  });
}

const addedOutside = (pod: unknown, allowed: readonly string[]): Found[] =>
  where(pod, items(pod, inContainers(pod, "capabilities", "add")), outside(allowed));

/** An older server resets the field, since its feature gate is off. */
const procMounts = (pod: unknown, { server }: Standard): Found[] =>
  server < 33 ? [] : where(pod, inContainers(pod, "procMount"), outside(["Default"]), "Default");

const isWindows = (pod: unknown, { version }: Standard): boolean =>
  version >= 25 && valueAt(pod, "spec", "os", "name") === "windows";
const hasOwnUsers = (pod: unknown, { version }: Standard): boolean =>
  version >= 35 && valueAt(pod, "spec", "hostUsers") === false;

/** The controls of the Pod Security Standards, under the names that Kubernetes' docs give them. */
export const CONTROLS: readonly Control[] = [
  {
    name: "HostProcess",
    level: "baseline",
    find: (pod) => where(pod, inAnyContext(pod, "windowsOptions", "hostProcess"), isTrue, false),
  },
  {
    name: "Host Namespaces",
    level: "baseline",
    find: (pod) => where(pod, inSpec("hostNetwork", "hostPID", "hostIPC"), isTrue, false),
  },
  {
    name: "Privileged Containers",
    level: "baseline",
    find: (pod) => where(pod, inContainers(pod, "privileged"), isTrue, false),
  },
  { name: "Capabilities", level: "baseline", find: (pod) => addedOutside(pod, CAPABILITIES) },
  {
    name: "HostPath Volumes",
    level: "baseline",
    find: (pod) => where(pod, under(items(pod, inSpec("volumes")), "hostPath"), () => true),
  },
  {
    name: "Host Ports",
    level: "baseline",
    find: (pod) => where(pod, under(items(pod, containers(pod, "ports")), "hostPort"), outside([0])),
  },
  {
    name: "Host Probes / Lifecycle Hooks",
    level: "baseline",
    since: 34,
    find: (pod) => {
      const handlers = HANDLERS.flatMap((handler) => containers(pod, ...handler));
      return where(
        pod,
        [...under(handlers, "httpGet", "host"), ...under(handlers, "tcpSocket", "host")],
        outside([""]),
      );
    },
  },
  {
    name: "AppArmor",
    level: "baseline",
    find: (pod, { server }) => [
      // An older server does not know the field.
      ...where(pod, server < 30 ? [] : inAnyContext(pod, "appArmorProfile", "type"), outside(PROFILES), PROFILES[0]),
      ...profileAnnotations(
        pod,
        (key) => key.startsWith("container.apparmor.security.beta.kubernetes.io/"),
        /^($|runtime\/default$|localhost\/)/,
      ),
    ],
  },
  {
    name: "SELinux",
    level: "baseline",
    find: (pod, { version }) => {
      const options = inAnyContext(pod, "seLinuxOptions");
      return [
        ...where(pod, under(options, "type"), outside(asOf(SELINUX_TYPES, version)), "container_t"),
        ...where(pod, [...under(options, "user"), ...under(options, "role")], outside([""])),
      ];
    },
  },
  { name: "/proc Mount Type", level: "baseline", exempts: hasOwnUsers, find: procMounts },
  {
    name: "Seccomp",
    level: "baseline",
    find: (pod, { version }) =>
      version < 19
        ? seccompAnnotations(pod)
        : where(pod, inAnyContext(pod, "seccompProfile", "type"), outside(PROFILES), PROFILES[0]),
  },
  {
    name: "Sysctls",
    level: "baseline",
    find: (pod, { version }) =>
      where(pod, under(items(pod, [[...POD_CONTEXT, "sysctls"]]), "name"), outside(asOf(SYSCTLS, version))),
  },
  {
    name: "Volume Types",
    level: "restricted",
    find: (pod, { server }) => volumesOutside(pod, asOf(VOLUME_TYPES, server)),
  },
  {
    name: "Privilege Escalation",
    level: "restricted",
    since: 8,
    exempts: isWindows,
    find: (pod) =>
      inContainers(pod, "allowPrivilegeEscalation")
        .map((path) => ({ path, value: read(pod, path), allowed: false }))
        .filter(({ value }) => value !== false),
  },
  {
    name: "Running as Non-root",
    level: "restricted",
    exempts: hasOwnUsers,
    find: (pod) => required(pod, ["runAsNonRoot"], [true]),
  },
  {
    name: "Running as Non-root user",
    level: "restricted",
    since: 23,
    exempts: hasOwnUsers,
    find: (pod) => where(pod, inAnyContext(pod, "runAsUser"), (value) => value === 0, 65532),
  },
  {
    name: "Seccomp",
    level: "restricted",
    since: 19,
    exempts: isWindows,
    find: (pod) => required(pod, ["seccompProfile", "type"], PROFILES),
  },
  {
    name: "Capabilities",
    level: "restricted",
    since: 22,
    exempts: isWindows,
    find: (pod) => [
      ...addedOutside(pod, ["NET_BIND_SERVICE"]),
      ...inContainers(pod, "capabilities", "drop")
        .filter((path) => !listAt(pod, ...path).includes("ALL"))
        .map((path) => ({ path, value: read(pod, path), allowed: ["ALL"] })),
    ],
  },
  { name: "/proc Mount Type", level: "restricted", since: 35, find: procMounts },
];

function holderOf(pod: unknown, path: KeyPath): Violation["holder"] {
  if (typeof path[2] !== "number") return undefined;
  return { kind: path[1] === "volumes" ? "volume" : "container", name: textAt(pod, ...path.slice(0, 3), "name") ?? "" };
}

/** What a Pod or a pod template does that the standard forbids. A field that two controls forbid is named once. */
export function violationsOf(pod: unknown, standard: Standard): Violation[] {
  if (standard.level === "privileged") return [];
  const found = new Map<string, Violation>();
  for (const { name, level, since = 0, exempts, find } of CONTROLS) {
    if ((level !== "baseline" && level !== standard.level) || standard.version < since || exempts?.(pod, standard))
      continue;
    for (const each of find(pod, standard))
      if (!found.has(each.path.join(" ")))
        found.set(each.path.join(" "), { ...each, control: name, holder: holderOf(pod, each.path) });
  }
  return [...found.values()];
}

/** Equal for the same fault in two versions of a pod, even if its lists were reordered. */
export function violationKey({ path, holder, value }: Violation): string {
  const field = path.filter((key) => typeof key === "string").join(".");
  return `${holder?.name ?? ""} ${field} ${typeof value === "object" ? "" : (value ?? "")}`;
}
