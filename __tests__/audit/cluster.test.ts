import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { causesOf } from "../../src/audit/causes.ts";
import { quoteError } from "../../src/audit/quote-error.ts";
import { UnreachableError, UsageError } from "../../src/util/errors.ts";
import { parseYaml } from "../../src/yaml/parse.ts";
import { type ApiServer, startApiServer } from "../support/api-server.ts";
import { serveCharts } from "../support/servers.ts";
import { lacksTools, testFolder } from "../support/tools.ts";
import {
  BROKEN,
  CHART,
  condition,
  DAY,
  event,
  failed,
  firstGeneration,
  HELM_RELEASES,
  looseCrd,
  postRenderers,
  release,
  revision,
  SOUND,
  STALLED,
  succeeded,
  upgradeError,
} from "./releases.ts";
import { documented, runAudit, wordsOn } from "./run.ts";

const PASSWORD = "correct-horse-battery";
const RBAC = "/apis/rbac.authorization.k8s.io/v1";

describe.skipIf(lacksTools("etcd", "kube-apiserver"))("against a real API server", () => {
  let server: ApiServer;
  let charts: Awaited<ReturnType<typeof serveCharts>>;
  let folder: string;
  const accounts: Record<string, string> = { expired: "no-such-token" };

  async function create(at: string, object: unknown) {
    // A new CRD is served a moment after it is stored.
    return vi.waitFor(async () => {
      const { status, body } = await server.send("POST", at, object);
      expect(status, JSON.stringify(body)).toBe(201);
      return body;
    }, 30_000);
  }

  async function addAccount(name: string, rules: unknown[]) {
    const accountsPath = "/api/v1/namespaces/default/serviceaccounts";
    await create(accountsPath, { metadata: { name } });
    await create(`${RBAC}/clusterroles`, { metadata: { name }, rules });
    const subjects = [{ kind: "ServiceAccount", namespace: "default", name }];
    await create(`${RBAC}/clusterrolebindings`, {
      metadata: { name },
      subjects,
      roleRef: { kind: "ClusterRole", name },
    });
    accounts[name] = (await create(`${accountsPath}/${name}/token`, { spec: {} })).status.token;
  }

  function auditAs(account: string, options = {}, settings = {}) {
    const cluster = { server: server.url, "certificate-authority-data": btoa(server.ca) };
    const file = path.join(testFolder(), "kubeconfig");
    writeFileSync(
      file,
      JSON.stringify({
        contexts: [{ name: "prod", context: { cluster: "c", user: "u" } }],
        clusters: [{ name: "c", cluster }],
        users: [{ name: "u", user: { token: accounts[account] } }],
      }),
    );
    return runAudit(
      { context: "prod", ...options },
      { env: { KUBECONFIG: file }, mirrors: [`*=${charts.origin}`], ...settings },
    );
  }

  function helm(name: string, template: string, ...flags: string[]) {
    const chart = mkdtempSync(path.join(folder, "chart-"));
    mkdirSync(path.join(chart, "templates"));
    for (const [file, text] of Object.entries({ ...CHART, "templates/main.yaml": template }))
      writeFileSync(path.join(chart, file), text);
    const env = { PATH: process.env.PATH, HOME: folder, KUBECONFIG: server.kubeconfig };
    return promisify(execFile)("helm", ["upgrade", "--install", name, chart, "-n", "store", ...flags], { env });
  }

  const addRelease = (name: string, status = {}, spec = {}) =>
    create(HELM_RELEASES, firstGeneration(release(status, spec, name)));

  beforeAll(async () => {
    folder = mkdtempSync(path.join(tmpdir(), "audit-"));
    [server, charts] = await Promise.all([startApiServer(), serveCharts({ shop: CHART })]);
    await create("/api/v1/namespaces", { metadata: { name: "store" } });
    const { rules } = parseYaml(documented("kind: ClusterRole"), "helm") as any;
    await addAccount("documented", rules);
    await addAccount("releases-only", rules.slice(0, 1));
    await addAccount("secrets", [...rules, { apiGroups: [""], resources: ["secrets"], verbs: ["get"] }]);
    await addAccount("workloads", [...rules, { apiGroups: ["apps"], resources: ["deployments"], verbs: ["get"] }]);
    await addAccount("nothing", []);
  });

  afterAll(async () => {
    await Promise.all([server?.stop(), charts?.close()]);
    rmSync(folder, { recursive: true, force: true });
  });

  test.each([
    ["documented", UsageError, /^The cluster of context "prod" serves no HelmRelease API.*$/],
    ["expired", UnreachableError, /^The login to .* has expired.*$/],
    ["nothing", UnreachableError, /^The account .* may not list HelmReleases.*$/],
  ])("before Flux is installed, the account %s gets one line", async (account, type, line) => {
    const error = await auditAs(account).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(type);
    expect(error.message).toMatch(line);
  });

  test.each(["v2beta1", "v2beta2"])("reads a cluster that serves only %s", async (version) => {
    const crds = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    const { metadata } = await create(crds, looseCrd("helm.toolkit.fluxcd.io", "HelmRelease", "helmreleases", version));
    await create(HELM_RELEASES.replace("v2", version), {
      ...release(),
      apiVersion: `helm.toolkit.fluxcd.io/${version}`,
    });
    expect((await auditAs("documented")).targets).toMatchObject([{ name: "shop", cluster: "prod" }]);
    await server.send("DELETE", `${crds}/${metadata.name}`);
    await vi.waitFor(
      async () => expect((await server.send("GET", `${crds}/${metadata.name}`)).status).toBe(404),
      30_000,
    );
  });

  test.each([
    { name: "selector", edit: ["app: shop", "app: other"], rule: "immutable-field", kind: "Deployment" },
    { name: "unknown", edit: ["stringData:", "extra: 1\nstringData:"], rule: "unknown-field", kind: "Secret" },
    { name: "no-image", edit: [", image: shop", ""], rule: "invalid-field", kind: "Deployment" },
    { name: "number", edit: ["| quote", "| len | add 771200"], rule: "invalid-field", kind: "Secret" },
    { name: "not-base64", edit: ["stringData:", "data:"], rule: "invalid-field", kind: "Secret" },
    { name: "template", edit: [".Values.password", ".Values.a.b"], rule: "render-failed" },
  ])("classifies Helm's own error, and shows no secret: $name", async ({ name, edit: [from, to], rule, kind }) => {
    const template = CHART["templates/main.yaml"];
    for (const method of ["true", "false"]) {
      const flags = ["--set", `password=${PASSWORD}`, `--server-side=${method}`];
      await helm(`${name}-${method}`, template, ...flags);
      const forced = name === "unknown" && method === "false" ? ["--force-replace"] : [];
      const { stderr } = await helm(`${name}-${method}`, template.replaceAll(from, to), ...flags, ...forced).catch(
        (error) => error,
      );
      const error = stderr.slice(stderr.indexOf("Error: UPGRADE FAILED"));
      expect(
        causesOf(error).map((cause) => [cause.rule, cause.object?.kind]),
        error,
      ).toEqual([[rule, kind]]);
      expect(quoteError(error, release())).not.toMatch(new RegExp(`${PASSWORD}|${btoa(PASSWORD)}|7712\\d\\d`));
    }
  });

  describe("with a release in each state", () => {
    const found = (report) =>
      Object.fromEntries(
        report.findings.map(({ target, severity, rule }) => [target?.name ?? "-", `${severity} ${rule}`]),
      );
    const SUSPECT = "warning upgrade-latched";
    const LATCHED = "error upgrade-latched";
    const WITH_DOCUMENTED_ROLE = {
      latched: LATCHED,
      broken: LATCHED,
      applied: SUSPECT,
      unapplied: SUSPECT,
      "secret-fed": SUSPECT,
      stalled: "error release-failing",
      unpatchable: "error patch-failed",
      uninstalled: "warning uninstall-remediated",
      suspended: "notice not-checked",
    };

    beforeAll(async () => {
      const crds = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
      await create(crds, looseCrd("helm.toolkit.fluxcd.io", "HelmRelease", "helmreleases", "v2"));
      await create(crds, looseCrd("source.toolkit.fluxcd.io", "HelmRepository", "helmrepositories", "v1"));
      await create("/apis/source.toolkit.fluxcd.io/v1/namespaces/store/helmrepositories", {
        apiVersion: "source.toolkit.fluxcd.io/v1",
        kind: "HelmRepository",
        metadata: { name: "charts" },
        spec: { url: "https://charts.example.com" },
      });
      await create("/api/v1/namespaces/store/secrets", {
        metadata: { name: "values" },
        stringData: { "values.yaml": `password: ${PASSWORD}` },
      });

      const template = CHART["templates/main.yaml"];
      const flags = ["--set", `password=${PASSWORD}`];
      await helm("applied", template.replace("containers:", "priorityClassName: high\n      containers:"), ...flags);
      await helm("unapplied", template, ...flags);
      await helm("secret-fed", template, ...flags);
      const suspect = (name: string) => ({
        conditions: succeeded(DAY),
        history: [revision(1, "upgrade", "deployed", { name })],
      });
      const rewrite = postRenderers({ op: "replace", path: "/stringData/password", value: "x" });
      rewrite[0].kustomize.patches[0].target.kind = "Secret";

      await addRelease("healthy", {}, { postRenderers: BROKEN });
      await addRelease("broken", suspect("broken"), { postRenderers: BROKEN });
      await addRelease("applied", suspect("applied"), { postRenderers: SOUND });
      await addRelease("unapplied", suspect("unapplied"), { postRenderers: [...SOUND, ...rewrite] });
      await addRelease("secret-fed", suspect("secret-fed"), {
        postRenderers: BROKEN,
        valuesFrom: [{ kind: "Secret", name: "values" }],
      });
      await addRelease("stalled", { conditions: [STALLED, ...failed("context deadline exceeded")], failures: 1 });
      await addRelease(
        "unpatchable",
        { conditions: failed("error while running post render on files: missing value"), failures: 1 },
        { postRenderers: BROKEN },
      );
      await addRelease("suspended", { conditions: [condition("Ready", "False", "UpgradeFailed")] }, { suspend: true });
      const latched = await addRelease(
        "latched",
        { conditions: succeeded(DAY), failures: 1 },
        { postRenderers: SOUND },
      );
      const uninstalled = await addRelease("uninstalled");
      const about = ({ metadata: { name, uid } }) => ({ name, uid });
      const events = "/api/v1/namespaces/store/events";
      await create(events, event("UpgradeFailed", upgradeError("etcd was down"), DAY, about(latched)));
      await create(
        events,
        event("UninstallSucceeded", "Helm uninstall remediation for release", 1, about(uninstalled)),
      );
    });

    test("the documented ClusterRole is enough, and a render settles a broken patch", async () => {
      const report = await auditAs("documented");
      expect(found(report)).toEqual(WITH_DOCUMENTED_ROLE);
      expect(report.verdict).toBe("fail");
      expect(Object.fromEntries(report.targets.map(({ name, status }) => [name, status]))).toMatchObject({
        healthy: "passed",
        broken: "failed",
        applied: "unverified",
        suspended: "unverified",
      });
      expect(wordsOn(report, "latched")).toContain("etcd was down");
      for (const name of ["broken", "unpatchable"])
        expect(wordsOn(report, name)).toMatch(/securityContext.*Deployment|Deployment.*securityContext/s);
      expect(wordsOn(report, "broken")).toContain("flux reconcile helmrelease broken -n store --force");
      expect(wordsOn(report, "secret-fed")).toContain("Secret store/values is read only with --read-secrets");
    });

    test("Helm's storage settles the rest, and no stored value is printed or cached", async () => {
      const cache = testFolder();
      const report = await auditAs("secrets", { readSecrets: true }, { cache });
      const { applied, ...rest } = WITH_DOCUMENTED_ROLE;
      expect(found(report)).toEqual({ ...rest, unapplied: LATCHED, "secret-fed": LATCHED });
      expect(wordsOn(report, "unapplied")).toContain(
        "spec.template.spec.priorityClassName of Deployment store/unapplied",
      );
      expect(wordsOn(report, "unapplied")).toContain("stringData.password of Secret store/unapplied");
      const cached = readdirSync(cache, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      const texts = cached.map((entry) => readFileSync(path.join(entry.parentPath, entry.name), "latin1"));
      expect([JSON.stringify(report), ...texts].join()).not.toContain(PASSWORD);
    });

    test("Secrets are left alone without the flag, though the account may read them", async () => {
      expect(found(await auditAs("secrets"))).toEqual(WITH_DOCUMENTED_ROLE);
    });

    test("a forbidden Secret means not checked", async () => {
      const report = await auditAs("documented", { readSecrets: true });
      expect(found(report)).toEqual(WITH_DOCUMENTED_ROLE);
      expect(wordsOn(report, "applied")).toContain("stored manifest was not checked: this account may not read Secret");
    });

    test("live objects that hold the patch clear a suspect", async () => {
      const { applied, ...rest } = WITH_DOCUMENTED_ROLE;
      expect(found(await auditAs("workloads"))).toEqual(rest);
    });

    test("forbidden events and sources mean not checked", async () => {
      const report = await auditAs("releases-only");
      const { uninstalled, ...rest } = WITH_DOCUMENTED_ROLE;
      expect(found(report)).toEqual({ ...rest, broken: SUSPECT, "-": "notice not-checked" });
      expect(wordsOn(report, "broken")).toContain("may not read HelmRepository store/charts");
    });

    test("an empty namespace is said to be so", async () => {
      const report = await auditAs("documented", { namespace: "default" });
      expect(report).toMatchObject({
        targets: [],
        findings: [{ message: expect.stringContaining("namespace default") }],
      });
    });
  });
});
