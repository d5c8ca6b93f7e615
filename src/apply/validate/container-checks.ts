import { parseQuantity } from "../../kube/quantity.ts";
import { quoteValue } from "../../util/quote.ts";
import {
  type Check,
  DATA_KEY,
  DNS_LABEL,
  DNS_SUBDOMAIN,
  type Field,
  PORT_NAME,
  RELATIVE_PATH,
  requireUnique,
  type Syntax,
} from "./field.ts";

export const PROTOCOLS = ["TCP", "UDP", "SCTP"];
export const LAST_PORT = 65535;

const PROBE_SECONDS = ["initialDelaySeconds", "timeoutSeconds", "periodSeconds"];

const ENV_NAME: Syntax = { accepts: (name) => /^[ -<>-~]+$/.test(name), noun: "printable ASCII without =" };

const POD_FIELD: Syntax = {
  accepts: (path) =>
    /^metadata\.(name|namespace|uid|(labels|annotations)\['.*'\])$/.test(path) ||
    /^(spec\.(nodeName|serviceAccountName|host)|status\.(host|pod)IPs?)$/.test(path),
  noun: "a field that a pod exposes to its environment, such as metadata.name, spec.nodeName or status.podIP",
};

export function checkPortOrName(port: Field): void {
  if (/^\d+$/.test(port.text)) port.refuse("must be a number without quotes, as a string here is a port's name");
  else port.is(PORT_NAME).between(1, LAST_PORT);
}

function checkContainer(container: Field): void {
  container.at("name").required().is(DNS_LABEL);
  container.at("image").required();
  container.at("imagePullPolicy").oneOf("Always", "IfNotPresent", "Never");
  container.at("terminationMessagePolicy").oneOf("File", "FallbackToLogsOnError");
  requireUnique(container.at("ports").items.map((port) => port.at("name")));
  container.at("volumeMounts").requireDistinct(["mountPath"]);
  for (const probe of ["livenessProbe", "startupProbe"]) {
    const threshold = container.at(probe, "successThreshold");
    if (Number(threshold.value) > 1) threshold.refuse("must be 1");
  }
  checkResources(container.at("resources"));
}

function checkResources(resources: Field): void {
  for (const side of [resources.at("requests"), resources.at("limits")]) {
    for (const name of side.keys) {
      if (!/^(cpu|memory|ephemeral-storage)$|^hugepages-|\//.test(name)) {
        const reason = "is no resource of a container: use cpu, memory, ephemeral-storage or a name with a domain";
        side.at(name).refuse(reason, { value: undefined, related: name });
      } else if ((parseQuantity(side.at(name).value) ?? 0n) < 0n) side.at(name).refuse("may not be negative");
    }
  }
  for (const name of resources.at("requests").keys) {
    const [request, limit] = [resources.at("requests", name), resources.at("limits", name)];
    const [requested, allowed] = [inThousandths(request), inThousandths(limit)];
    if (requested && resources.at("limits").keys.includes(name) && !limit.isSet) {
      // A patch takes a null to mean that there is no limit.
      limit.refuse("counts as 0, and so is below the request", { value: null, refusedBy: ["ssa", "put"] });
    }
    if (requested !== undefined && allowed !== undefined && allowed >= 0n && requested > allowed) {
      request.refuse(`may not exceed the limit of ${quoteValue(limit.value)}`);
    }
  }
}

/** The server rounds a resource up to a thousandth before it validates. */
function inThousandths({ value }: Field): bigint | undefined {
  const nanos = parseQuantity(value);
  return nanos === undefined || nanos < 0n ? nanos : (nanos + 999_999n) / 1_000_000n;
}

function checkKeySelector(selector: Field): void {
  selector.at("name").required().is(DNS_SUBDOMAIN);
  selector.at("key").required().is(DATA_KEY);
}

function checkIds(context: Field): void {
  for (const id of ["runAsUser", "runAsGroup", "fsGroup"]) context.at(id).between(0, 2 ** 31 - 1);
}

export const CONTAINER_CHECKS: Record<string, Check> = {
  "core.v1.Container": checkContainer,
  "core.v1.ContainerPort": (port) => {
    port.at("name").is(PORT_NAME);
    port.at("containerPort").required().between(1, LAST_PORT);
    port.at("hostPort").between(0, LAST_PORT);
    port.at("protocol").oneOf(...PROTOCOLS);
  },
  "core.v1.EnvVar": (variable) => {
    variable.at("name").required().is(ENV_NAME);
    variable.atMostOneOf(["value", "valueFrom"]);
  },
  "core.v1.EnvVarSource": (source) => {
    source.exactlyOneOf(["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"]);
    source.at("fieldRef", "fieldPath").is(POD_FIELD);
  },
  "core.v1.EnvFromSource": (source) => source.exactlyOneOf(["configMapRef", "secretRef"]),
  "core.v1.ConfigMapEnvSource": (source) => source.at("name").required(),
  "core.v1.SecretEnvSource": (source) => source.at("name").required(),
  "core.v1.ConfigMapKeySelector": checkKeySelector,
  "core.v1.SecretKeySelector": checkKeySelector,
  "core.v1.ObjectFieldSelector": (selector) => selector.at("fieldPath").required(),
  "core.v1.Probe": (probe) => {
    probe.exactlyOneOf(["exec", "httpGet", "tcpSocket", "grpc"]);
    for (const key of [...PROBE_SECONDS, "successThreshold", "failureThreshold"]) probe.at(key).atLeast(0);
  },
  "core.v1.LifecycleHandler": (handler) => handler.exactlyOneOf(["exec", "httpGet", "tcpSocket", "sleep"]),
  "core.v1.ExecAction": (action) => action.at("command").required(),
  "core.v1.HTTPGetAction": (action) => {
    checkPortOrName(action.at("port").required());
    action.at("scheme").oneOf("HTTP", "HTTPS");
  },
  "core.v1.TCPSocketAction": (action) => checkPortOrName(action.at("port").required()),
  "core.v1.GRPCAction": (action) => action.at("port").required().between(1, LAST_PORT),
  "core.v1.VolumeMount": (mount) => {
    mount.at("name").required();
    mount.at("mountPath").required();
    mount.at("subPath").is(RELATIVE_PATH);
    mount.at("mountPropagation").oneOf("None", "HostToContainer", "Bidirectional");
    mount.atMostOneOf(["subPath", "subPathExpr"]);
  },
  "core.v1.PodSecurityContext": (context) => {
    checkIds(context);
    context.at("fsGroupChangePolicy").oneOf("OnRootMismatch", "Always");
  },
  "core.v1.SecurityContext": (context) => {
    checkIds(context);
    if (context.at("privileged").value === true && context.at("allowPrivilegeEscalation").value === false) {
      context.at("privileged").refuse("contradicts allowPrivilegeEscalation: false");
    }
  },
  "core.v1.SeccompProfile": (profile) =>
    profile.at("type").required().oneOf("Localhost", "RuntimeDefault", "Unconfined"),
};
