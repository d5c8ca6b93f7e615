import { expect, test } from "vitest";
import { parseImage } from "../../src/kube/image.ts";
import { type PullRequest, testFleet } from "../support/fleet.ts";
import { cluster, kustomization, release, SOURCE, webChart } from "../support/manifests.ts";
import { serve, testServer } from "../support/servers.ts";

const DIGEST = `sha256:${"ab".repeat(32)}`;

const workload = (name: string, image: string, { more = "", type = "apps/v1 Deployment", replicas = 1 } = {}) => `---
apiVersion: ${type.replace(" ", "\nkind: ")}
metadata: {name: ${name}, namespace: apps}
spec:
  replicas: ${replicas}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: "${image}", ${more}}]
`;

const secret = (data: string) =>
  `apiVersion: v1\nkind: Secret\nmetadata: {name: hidden, namespace: apps}\nstringData: ${data}\n`;

async function run({ base, ...rest }: PullRequest, args: string[] = [], env = {}) {
  const fleet = await testFleet({
    images: ["web:1", "web:v1"],
    charts: { web: webChart() },
    ...rest,
    base: { ...cluster("prod", "apps"), "apps/source.yaml": SOURCE, ...base },
  });
  const report = await fleet.report(["check", ...(args.includes("--all") ? [] : ["--base", "main"]), ...args], { env });
  const findings = report.findings.filter(({ rule }: any) => ["image-missing", "unverified"].includes(rule));
  return {
    ...report,
    findings,
    severities: findings.map(({ severity }: any) => severity),
    asked: fleet.server.requests.filter((url) => url.includes("/manifests/")).sort(),
  };
}

const bump = (to: string, options = {}) => ({
  base: { "apps/web.yaml": workload("web", "registry.test/web:1") },
  head: { "apps/web.yaml": workload("web", to, options) },
});

test.each([
  ["nginx", "docker.io/library/nginx", "latest"],
  ["nginx:5000", "docker.io/library/nginx", "5000"],
  ["index.docker.io/team/a__b--c:V_1.x", "docker.io/team/a__b--c", "V_1.x"],
  ["Registry.test:5000/a/b", "registry.test:5000/a/b", "latest"],
  ["localhost/a:1", "localhost/a", "1"],
  [`[fd12::1]:5000/a:1@${DIGEST}`, "[fd12::1]:5000/a", DIGEST],
])("%s is read as a node reads it", (image, repository, version) => {
  expect(parseImage(image)).toEqual({ repository, version });
});

test.each([
  ["ghcr.io/Team/web:1", "name"],
  ["https://ghcr.io/web:1", "name"],
  ["/web:1", "name"],
  ["ghcr.io//web", "name"],
  ["web:", "tag"],
  ["web:1:2", "tag"],
  ["web:1.0.0+abc", "tag"],
  [`web:${"1".repeat(129)}`, "tag"],
  ["web@sha256:abc", "digest"],
  [`web@${DIGEST}@${DIGEST}`, "digest"],
])("%s has an invalid %s", (image, invalid) => {
  expect(parseImage(image)).toEqual({ invalid });
});

test("only the new image and its predecessor are asked for, each once", async () => {
  const others = workload("other", "registry.test/other:1");
  const { severities, asked } = await run({
    base: { "apps/web.yaml": workload("web", "registry.test/web:1") + others },
    head: {
      "apps/web.yaml": workload("web", "registry.test/web:x") + workload("copy", "registry.test/web:x") + others,
    },
  });
  expect([severities, asked]).toEqual([["error"], ["/v2/web/manifests/1", "/v2/web/manifests/x"]]);
});

test("a private registry gets HEAD requests with every manifest type, and its login", async () => {
  const registry = await testServer(({ url, method, headers }, response) => {
    if (url!.startsWith("/token"))
      return response
        .writeHead(headers.authorization === `Basic ${btoa("me:sesame")}` ? 200 : 401)
        .end('{"token":"granted"}');
    if (headers.authorization !== "Bearer granted")
      return response.writeHead(401, { "www-authenticate": 'Bearer realm="https://registry.test/token"' }).end();
    response
      .writeHead(method === "HEAD" && headers.accept!.split(",").length === 4 && url!.endsWith("/1") ? 200 : 404)
      .end();
  });
  const env = { FLUX_PREFLIGHT_CREDENTIALS: "registry.test=me:sesame" };
  const mirror = ["--mirror", `registry.test=${registry.origin}`];
  expect((await run(bump("registry.test/web:2"), mirror, env)).severities).toEqual(["error"]);
});

test.each(["refuses", "keeps silent"])("a registry that %s gives one notice for all clusters", async (manner) => {
  const registry = await (manner === "refuses" ? serve : testServer)(() => {});
  if (manner === "refuses") await registry.close();
  const { code, findings } = await run(
    {
      base: cluster("test", "apps"),
      head: { "apps/web.yaml": workload("a", "far.test/a:1") + workload("b", "far.test/b:1") },
    },
    ["--mirror", `far.test=${registry.origin}`],
  );
  expect([code, findings]).toMatchObject([0, [{ severity: "notice", message: expect.stringMatching(/^2 images/) }]]);
  if (manner !== "refuses") expect(findings[0].message).toContain("No answer came in time.");
});

test("an image with a Secret's value in it is never sent", async () => {
  const { asked, stdout } = await run({
    charts: { web: webChart() },
    head: {
      "apps/secret.yaml": secret('{values.yaml: "tag: hunter2"}'),
      "apps/web.yaml": release("web", "valuesFrom: [{kind: Secret, name: hidden}]"),
    },
  });
  expect(asked).toEqual([]);
  expect(stdout).not.toContain("hunter2");
});

test("a values file that Git lacks may set another image", async () => {
  const spec = (tag: string) => release("web", `valuesFrom: [{kind: Secret, name: hidden}]\nvalues: {tag: ${tag}}`);
  const encrypted = `${secret('{values.yaml: "ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]"}')}sops: {mac: "ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]"}\n`;
  const { findings } = await run({
    base: {
      "clusters/prod/apps.yaml": `${kustomization("apps")}  decryption: {provider: sops}\n`,
      "apps/secret.yaml": encrypted,
      "apps/web.yaml": spec("v1"),
    },
    head: { "apps/web.yaml": spec("v2") },
  });
  expect(findings).toMatchObject([{ rule: "unverified", message: expect.stringContaining("registry.test/web:v2") }]);
});

test("no registry is asked about an image that no node pulls", async () => {
  const test = workload("test", "registry.test/test:1").replace("namespace: apps", "annotations: {helm.sh/hook: test}");
  const { findings, asked } = await run({
    charts: { web: webChart({ "templates/deployment.yaml": test }) },
    head: {
      "apps/web.yaml": release("web"),
      "apps/others.yaml": [
        workload("local", "registry.test/local:1", { more: "imagePullPolicy: Never" }),
        workload("gateway", "auto"),
        workload("policy", "nginx", { type: "kyverno.io/v1 Policy" }),
        workload("task", "$(params.image)", { type: "example.test/v1 Task" }),
      ].join(""),
    },
  });
  expect([findings, asked]).toEqual([[], []]);
});

test("a workload without replicas gets a warning", async () => {
  expect((await run(bump("registry.test/web:2", { replicas: 0 }))).severities).toEqual(["warning"]);
});

test("a workload that moves to another Kustomization is judged against its old self", async () => {
  const move = (from: string, to: string) =>
    run({
      base: {
        ...cluster("prod", "apps", "more"),
        "more/source.yaml": SOURCE.replace("charts,", "more,"),
        "apps/web.yaml": workload("web", from),
      },
      head: { "more/web.yaml": workload("web", to) },
      gone: ["apps/web.yaml"],
    });
  expect((await move("registry.test/web:1", "registry.test/web:2")).severities).toEqual(["error"]);
  expect((await move("registry.test/web:2", "registry.test/web:2")).severities).toEqual(["notice"]);
});

test("an untouched image is checked under --all and when the rule is turned on, and never while it is off", async () => {
  const base = { "apps/web.yaml": workload("web", "registry.test/web:2") };
  const off = { ...base, ".flux-preflight.yaml": "rules: {image-missing: off}" };
  expect((await run({ base }, ["--all"])).severities).toEqual(["warning"]);
  expect((await run({ base: off, gone: [".flux-preflight.yaml"] })).severities).toEqual(["warning"]);
  expect((await run({ base: off }, ["--all"])).asked).toEqual([]);
});
