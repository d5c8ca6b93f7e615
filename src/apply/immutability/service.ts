import { type Fields, fieldsAt, textAt } from "../../kube/object.ts";
import { immutable, type Judge, type Refusal } from "./difference.ts";

const ONCE_SET = "it may not change once the server has set it";

const addressOf = (spec: Fields): string | undefined => textAt(spec, "clusterIP") ?? textAt(spec, "clusterIPs", 0);

const hasHealthCheck = (spec: Fields): boolean =>
  spec.type === "LoadBalancer" && spec.externalTrafficPolicy === "Local";

/** The server keeps the old clusterIP, even `None`, if the update omits it. */
function address(before: Fields, after: Fields): Refusal[] {
  if (before.type === "ExternalName" || after.type === "ExternalName") return [];
  const [from, to] = [addressOf(before), addressOf(after)];
  if (from === "None" && (after.type === "NodePort" || after.type === "LoadBalancer")) {
    const reason = "a headless Service keeps clusterIP: None, which that type forbids";
    return immutable(["spec", "type"], before.type ?? "ClusterIP", after.type, reason);
  }
  const path = after.clusterIP ? ["spec", "clusterIP"] : ["spec", "clusterIPs", 0];
  return to === undefined ? [] : immutable(path, from, to, ONCE_SET);
}

export const service: Judge = (oldService, newService) => {
  const [before, after] = [fieldsAt(oldService, "spec"), fieldsAt(newService, "spec")];
  const compare = (field: string, reason: string): Refusal[] =>
    immutable(["spec", field], before[field], after[field], reason);
  const staysLoadBalancer = before.type === "LoadBalancer" && after.type === "LoadBalancer";
  const pinsHealthCheck = hasHealthCheck(before) && hasHealthCheck(after) && after.healthCheckNodePort !== undefined;
  return [
    ...address(before, after),
    ...(staysLoadBalancer ? compare("loadBalancerClass", "it may not change on a LoadBalancer") : []),
    ...(pinsHealthCheck ? compare("healthCheckNodePort", ONCE_SET) : []),
  ];
};
