import { checkPortOrName, LAST_PORT, PROTOCOLS } from "./container-checks.ts";
import { type Check, CIDR, DNS_LABEL, DNS_SUBDOMAIN, type Field, HOST, PORT_NAME, requireUnique } from "./field.ts";
import { checkLabels } from "./metadata-checks.ts";

function checkService(service: Field): void {
  const spec = service.at("spec");
  const type = spec.at("type").oneOf("ClusterIP", "NodePort", "LoadBalancer", "ExternalName").text || "ClusterIP";
  const isHeadless = spec.at("clusterIP").text === "None" || spec.at("clusterIPs", 0).text === "None";
  const ports = spec.at("ports");
  if (type === "ExternalName") spec.at("externalName").required("is required with the type ExternalName");
  else if (!isHeadless) ports.required();
  if (spec.at("clusterIP").text === "None" && (type === "NodePort" || type === "LoadBalancer")) {
    spec.at("type").refuse("is not allowed for a headless Service");
  }
  spec.at("sessionAffinity").oneOf("None", "ClientIP");
  spec.at("externalTrafficPolicy").oneOf("Cluster", "Local");
  spec.at("internalTrafficPolicy").oneOf("Cluster", "Local");
  spec.at("ipFamilyPolicy").oneOf("SingleStack", "PreferDualStack", "RequireDualStack");
  checkLabels(spec.at("selector"));

  const names = ports.items.map((port) => port.at("name"));
  requireUnique(names);
  if (names.length > 1) for (const name of names) name.required("is required when a Service has several ports");
  ports.requireDistinct(["port", "protocol"]);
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

function checkIngressPath(path: Field): void {
  const type = path.at("pathType").required().oneOf("Exact", "Prefix", "ImplementationSpecific").text;
  if (type === "Exact" || type === "Prefix") path.at("path").required();
  path.at("path").is({ accepts: (text) => text.startsWith("/"), noun: "an absolute path" });
  path.at("backend").required();
}

export const NETWORK_CHECKS: Record<string, Check> = {
  "core.v1.Service": checkService,
  "core.v1.ServicePort": (port) => {
    port.at("name").is(DNS_LABEL);
    port.at("port").required().between(1, LAST_PORT);
    port.at("protocol").oneOf(...PROTOCOLS);
    port.at("nodePort").between(0, LAST_PORT);
    if (port.at("targetPort").value !== 0) checkPortOrName(port.at("targetPort"));
  },
  "networking.v1.Ingress": (ingress) => ingress.at("spec").required(),
  "networking.v1.IngressSpec": (spec) => {
    if (!spec.at("defaultBackend").isSet) spec.at("rules").required("is required without a defaultBackend");
    spec.at("ingressClassName").is(DNS_SUBDOMAIN);
  },
  "networking.v1.IngressRule": (rule) => rule.at("host").is(HOST),
  "networking.v1.IngressTLS": (tls) => {
    for (const host of tls.at("hosts").items) host.required("may not be empty").is(HOST);
  },
  "networking.v1.HTTPIngressRuleValue": (http) => http.at("paths").required(),
  "networking.v1.HTTPIngressPath": checkIngressPath,
  "networking.v1.IngressBackend": (backend) => backend.exactlyOneOf(["service", "resource"]),
  "networking.v1.IngressServiceBackend": (service) => {
    service.at("name").required().is(DNS_LABEL);
    const port = service.at("port").required();
    port.at("name").is(PORT_NAME);
    if (port.at("number").value !== 0) port.exactlyOneOf(["name", "number"]).at("number").between(1, LAST_PORT);
  },
  "networking.v1.NetworkPolicySpec": (spec) => {
    for (const type of spec.at("policyTypes").items) type.oneOf("Ingress", "Egress");
  },
  "networking.v1.NetworkPolicyPort": (port) => {
    port.at("protocol").oneOf(...PROTOCOLS);
    checkPortOrName(port.at("port"));
  },
  "networking.v1.NetworkPolicyPeer": (peer) => {
    if (peer.at("podSelector").isSet) peer.atMostOneOf(["podSelector", "ipBlock"]);
    else peer.exactlyOneOf(["namespaceSelector", "ipBlock", "podSelector"]);
  },
  "networking.v1.IPBlock": (block) => block.at("cidr").required().is(CIDR),
};
