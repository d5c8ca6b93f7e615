import { parseQuantity, thousandthsOf } from "../../kube/quantity.ts";
import { quoteValue } from "../../util/quote.ts";
import { type Check, type Field, requireUnique } from "./field.ts";
import { DNS_LABEL } from "./formats.ts";
import { checkLabelsAndAnnotations } from "./metadata-checks.ts";

const containersOf = (pod: Field): Field[] => [...pod.at("containers").items, ...pod.at("initContainers").items];

/** `claims` are the names of a StatefulSet's claim templates, which its pods get as volumes. */
export function checkMounts(pod: Field, claims: readonly string[] = []): void {
  const volumes = pod.at("volumes").items.map((volume) => volume.at("name").text);
  // A volume with an invalid name has its own error, and is probably the one that the mount refers to.
  if (!volumes.every(DNS_LABEL.accepts)) return;
  const known = [...volumes, ...claims];
  for (const name of containersOf(pod).flatMap((each) => each.at("volumeMounts").items.map((m) => m.at("name")))) {
    if (name.isSet && !known.includes(name.text)) name.refuse("names no volume of the pod", { related: known });
  }
}

function checkContainer(container: Field): void {
  requireUnique(container.at("ports").items.map((port) => port.at("name")));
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
    const [requested, allowed] = [thousandthsOf(request.value), thousandthsOf(limit.value)];
    if (requested && resources.at("limits").keys.includes(name) && !limit.isSet) {
      // A patch takes a null to mean that there is no limit.
      limit.refuse("counts as 0, and so is below the request", { value: null, refusedBy: ["ssa", "put"] });
    }
    if (requested !== undefined && allowed !== undefined && allowed >= 0n && requested > allowed) {
      request.refuse(`may not exceed the limit of ${quoteValue(limit.value)}`);
    }
  }
}

function checkPod(pod: Field): void {
  requireUnique(containersOf(pod).map((container) => container.at("name")));
  requireUnique(pod.at("volumes").items.map((volume) => volume.at("name")));
  if (pod.at("dnsPolicy").text === "None") pod.at("dnsConfig").required("is required with dnsPolicy None");
}

function checkToleration(toleration: Field): void {
  // Lt and Gt are behind a feature gate from 1.35.
  const operator = toleration.at("operator");
  if (operator.text !== "Lt" && operator.text !== "Gt") operator.oneOf("Equal", "Exists");
  if (operator.text === "Exists" && toleration.at("value").isSet) {
    toleration.at("value").refuse("must be empty with the operator Exists");
  }
  if (operator.text === "" || operator.text === "Equal") {
    toleration.at("key").required("is required unless the operator is Exists");
  }
  if (toleration.at("tolerationSeconds").isSet && toleration.at("effect").text !== "NoExecute") {
    toleration.at("tolerationSeconds").refuse("needs the effect NoExecute");
  }
}

export const POD_CHECKS: Record<string, Check> = {
  "core.v1.PodTemplateSpec": (template) => checkLabelsAndAnnotations(template.at("metadata")),
  "core.v1.Pod": (pod) => checkMounts(pod.at("spec")),
  "core.v1.PodSpec": checkPod,
  "core.v1.Container": checkContainer,
  "core.v1.Toleration": checkToleration,
  "core.v1.SecurityContext": (context) => {
    if (context.at("privileged").value === true && context.at("allowPrivilegeEscalation").value === false) {
      context.at("privileged").refuse("contradicts allowPrivilegeEscalation: false");
    }
  },
};
