import { type Check, type Field, requireUnique } from "./field.ts";
import { checkPortOrName } from "./formats.ts";

function checkService(service: Field): void {
  const spec = service.at("spec");
  const type = spec.at("type").text || "ClusterIP";
  const isHeadless = spec.at("clusterIP").text === "None" || spec.at("clusterIPs", 0).text === "None";
  const ports = spec.at("ports");
  if (type === "ExternalName") spec.at("externalName").required("is required with the type ExternalName");
  else if (!isHeadless) ports.required();
  if (spec.at("clusterIP").text === "None" && (type === "NodePort" || type === "LoadBalancer")) {
    spec.at("type").refuse("is not allowed for a headless Service");
  }

  spec.at("externalTrafficPolicy").oneOf("Cluster", "Local");

  const names = ports.items.map((port) => port.at("name"));
  requireUnique(names);
  if (names.length > 1) for (const name of names) name.required("is required when a Service has several ports");

  if (type === "ClusterIP") checkInternalService(spec);
}

/** When an update makes a Service internal, the server clears these itself if they are unchanged. */
function checkInternalService(spec: Field): void {
  const reason = "may not be set on a Service of type ClusterIP";
  for (const nodePort of spec.at("ports").items.map((port) => port.at("nodePort"))) {
    if (nodePort.value) nodePort.refuse(reason, { ratchets: true });
  }
  const policy = spec.at("externalTrafficPolicy");
  if (policy.isSet && !spec.at("externalIPs").isSet) policy.refuse(reason, { ratchets: true });
}

export const NETWORK_CHECKS: Record<string, Check> = {
  "core.v1.Service": checkService,
  "core.v1.ServicePort": (port) => {
    if (port.at("targetPort").value !== 0) checkPortOrName(port.at("targetPort"));
  },
  "networking.v1.IngressSpec": (spec) => {
    if (!spec.at("defaultBackend").isSet) spec.at("rules").required("is required without a defaultBackend");
  },
  "networking.v1.HTTPIngressPath": (path) => {
    if (["Exact", "Prefix"].includes(path.at("pathType").text)) path.at("path").required();
  },
  "networking.v1.ServiceBackendPort": (port) => {
    if (port.at("number").value !== 0) port.exactlyOneOf(["name", "number"]).at("number").between(1, 65535);
  },
  "networking.v1.NetworkPolicyPeer": (peer) => {
    if (peer.at("podSelector").isSet) peer.atMostOneOf(["podSelector", "ipBlock"]);
    else peer.exactlyOneOf(["namespaceSelector", "ipBlock", "podSelector"]);
  },
};
