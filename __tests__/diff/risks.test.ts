import { expect, test } from "vitest";
import { parse } from "yaml";
import { isMajor, RISKS } from "../../src/diff/risks.ts";

/** The details of each risk of an edit. Each end is the text of a flow map, less its braces. */
function risks(type: string, base: string | undefined, head: string) {
  const [apiVersion, kind] = type.split(" ");
  const object = (text: string) => ({
    apiVersion,
    kind,
    metadata: { name: "a", namespace: "apps" },
    ...parse(`{${text}}`),
  });
  return RISKS.flatMap((risk) =>
    risk.find(base === undefined ? undefined : object(base), object(head), 34).map((words) => `${risk.kind}: ${words}`),
  );
}

test.each([
  ["1.4.2", "1.10.0", false],
  ["v1.4.2", "1.5.0", false],
  ["1.4.2", "2.0.0-rc.1", true],
  ["2.0.0", "1.9.0", true],
  ["9.1", "10.1", true],
  ["0.3.1", "0.3.2", false],
  ["0.0.1", "0.0.2", false],
  ["0.3.1", "0.30.0", true],
  ["16-alpine3.19", "16.2-alpine4.0", false],
  ["version-4.5", "version-5.0", true],
  ["2024.12.1", "2025.1.0", true],
  ["sha-3fa2b1c", "sha-9bc41d0", false],
  ["1.2.0-3fa2b1c", "1.2.1-9bc41d0", false],
  ["1.4.2", "latest", true],
  ["stable", "latest", false],
])("%s to %s is a major change: %s", (from, to, expected) => {
  expect(isMajor(from, to)).toBe(expected);
});

const pod = (image: string, more = "") =>
  `spec: {template: {spec: {${more} containers: [{name: main, image: "${image}"}]}}}`;
const rules = (...all: string[]) => `rules: [${all.map((rule) => `{${rule}}`).join()}]`;
const core = (rule: string) => rules(`apiGroups: [""], ${rule}`);
const ROLE = "rbac.authorization.k8s.io/v1 ClusterRole";
const BINDING = "rbac.authorization.k8s.io/v1 RoleBinding";
const bound = (role: string, subject: string) => `roleRef: {kind: Role, name: ${role}}, subjects: [{${subject}}]`;
const ROUTE = "gateway.networking.k8s.io/v1 HTTPRoute";

test.each<[string, string | undefined, string, ...string[]]>([
  ["apps/v1 Deployment", pod("host:5000/web:1.0"), pod("host:6000/web:1.1")],
  ["apps/v1 Deployment", pod("web:1.0@sha256:11"), pod("web:1.0@sha256:22")],
  ["apps/v1 Deployment", pod("web:1.0@sha256:11"), pod("web:2.0@sha256:22"), "major-version: web:1.0 → 2.0"],
  [
    "postgresql.cnpg.io/v1 Cluster",
    "spec: {imageName: 'pg:16.4'}",
    "spec: {imageName: 'pg:17.0'}",
    "major-version: pg:16.4 → 17.0",
  ],
  [
    "example.test/v1 App",
    "spec: {image: {tag: v1.2}}",
    "spec: {image: {tag: v2.0}}",
    "major-version: image.tag:v1.2 → v2.0",
  ],
  ["argoproj.io/v1alpha1 Rollout", pod("web:1"), pod("web:1", "hostPID: true,"), "privilege: hostPID true"],
  ["apps/v1 DaemonSet", undefined, pod("web:1", "hostNetwork: true,"), "privilege: hostNetwork true"],
  ["apps/v1 Deployment", undefined, "spec: {replicas: 0}"],
  ["apps/v1 Deployment", "spec: {replicas: 1}", "spec: {replicas: unknown0123abcd}", "warning: replicas"],
  ["apps/v1 Deployment", pod("unknown0123abcd/web:1.0"), pod("unknown0123abcd/web:1.1")],
  ["batch/v1 CronJob", "spec: {}", "spec: {suspend: true}", "suspend: "],
  [ROLE, undefined, "rules: []"],
  [ROLE, undefined, core("resources: [pods], verbs: [get]"), "rbac: get on pods"],
  [
    ROLE,
    core("resources: [pods], verbs: [get]"),
    core("resources: [pods], verbs: [get, delete]"),
    "rbac: delete on pods",
  ],
  [ROLE, core("resources: [pods], verbs: [get, list]"), core("resources: [pods], verbs: ['*']"), "rbac: * on pods"],
  [
    ROLE,
    core("resources: [pods], verbs: [get]"),
    core("resources: [pods/exec], verbs: [get]"),
    "rbac: get on pods/exec",
  ],
  [ROLE, core("resources: ['*/scale'], verbs: [get]"), core("resources: [pods/scale], verbs: [get]")],
  [ROLE, core("resources: [secrets], verbs: [get]"), core("resources: [secrets], resourceNames: [a], verbs: [get]")],
  [
    ROLE,
    core("resources: [secrets], resourceNames: [a], verbs: [get]"),
    core("resources: [secrets], verbs: [get]"),
    "rbac: get on secrets",
  ],
  [
    ROLE,
    rules("apiGroups: [a], resources: [x], verbs: [get]", "apiGroups: [b], resources: [z], verbs: [get]"),
    rules("apiGroups: [a, b], resources: [x, z], verbs: [get]"),
    "rbac: get on x, z",
  ],
  [
    ROLE,
    rules("nonResourceURLs: ['/metrics*'], verbs: [get]"),
    rules("nonResourceURLs: [/metrics/slis], verbs: [get]"),
  ],
  [
    ROLE,
    rules("nonResourceURLs: [/metrics], verbs: [get]"),
    rules("nonResourceURLs: ['*'], verbs: [get]"),
    "rbac: get on *",
  ],
  [
    ROLE,
    "",
    "metadata: {name: a, labels: {aggregate-to-view: 'true'}}",
    "rbac: its rules go to others through aggregate-to-view",
  ],
  [BINDING, bound("a", "kind: ServiceAccount, name: b"), bound("a", "kind: ServiceAccount, name: b, namespace: apps")],
  [BINDING, bound("a", "kind: Group, name: b"), bound("c", "kind: Group, name: b"), "rbac: Role c for Group b"],
  ["v1 Service", "spec: {type: LoadBalancer, ports: [{port: 80}]}", "spec: {type: NodePort, ports: [{port: 80}]}"],
  [
    "v1 Service",
    "spec: {type: NodePort, ports: [{port: 80}]}",
    "spec: {type: NodePort, ports: [{port: 80}, {port: 22}]}",
    "exposure: NodePort port 22/TCP",
  ],
  ["serving.knative.dev/v1 Service", undefined, "spec: {type: NodePort}"],
  [ROUTE, "spec: {hostnames: [a.test]}", "spec: {}", "exposure: any host"],
  [ROUTE, "spec: {parentRefs: [{name: inner}]}", "spec: {parentRefs: [{name: outer}]}", "exposure: Gateway apps/outer"],
  [
    "traefik.io/v1alpha1 IngressRoute",
    "spec: {routes: [{match: 'Host(`a.test`)'}]}",
    "spec: {routes: [{match: 'Host(`a.test`) || Host(`b.test`)'}]}",
    "exposure: host b.test",
  ],
])("%s from %s to %s", (type, base, head, ...expected) => {
  expect(risks(type, base, head)).toEqual(expected);
});
