import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { formatReport } from "../../src/report/format.ts";
import { toYaml } from "../../src/yaml/parse.ts";
import { answerFrom, chartRoutes, testServer } from "../support/servers.ts";
import { lacksTools, testFolder } from "../support/tools.ts";
import { BROKEN, CHART, DAY, failed, release, succeeded } from "./releases.ts";
import { documented, runAudit, wordsOn } from "./run.ts";

const fixture = (rule: string) => path.resolve("fixtures/rules", rule, "cluster.yaml");
const source = {
  apiVersion: "source.toolkit.fluxcd.io/v1",
  kind: "HelmRepository",
  metadata: { name: "charts", namespace: "store" },
  spec: { url: "https://charts.example.com" },
};
const suspect = (spec = {}) => release({ conditions: succeeded(DAY) }, { postRenderers: BROKEN, ...spec });

async function auditDump(items: unknown[], settings = {}, handler = answerFrom(chartRoutes({ shop: CHART }))) {
  const server = await testServer(handler);
  const from = path.join(testFolder(), "dump.json");
  writeFileSync(from, JSON.stringify({ kind: "List", items }));
  return { ...(await runAudit({ from }, { mirrors: [`*=${server.origin}`], ...settings })), requests: server.requests };
}

test.each(["upgrade-latched", "release-failing", "uninstall-remediated"])(
  "the example of %s fires it alone",
  async (rule) => {
    expect((await runAudit({ from: fixture(rule) })).findings).toMatchObject([{ rule }]);
  },
);

describe("advice", () => {
  const fixFor = async (error: string, spec = {}, name = "shop") => {
    const conditions = [{ type: "Ready", status: "False", reason: "UpgradeFailed", message: error }];
    return (await auditDump([release({ conditions, failures: 2 }, spec, name)])).findings[0].fix;
  };
  const immutable = (kind: string, group = "") =>
    `cannot patch "a" with kind ${kind}: ${kind}${group} "a" is invalid: spec: Forbidden: field is immutable`;

  test.each([
    ["PersistentVolumeClaim", ""],
    ["CustomResourceDefinition", ".apiextensions.k8s.io"],
    ["Service", ".serving.knative.dev"],
  ])("never deletes a %s%s", async (kind, group) => {
    expect(await fixFor(immutable(kind, group))).toMatch(/^(?!.*kubectl delete).*(Do not|Never) delete/);
  });

  test("names the cluster and the uninstall that a command may reach", async () => {
    const spec = { kubeConfig: { secretRef: { name: "a" } }, upgrade: { remediation: { strategy: "uninstall" } } };
    expect(await fixFor(immutable("Service"), spec)).toMatch(/strategy to rollback.*spec.kubeConfig.*kubectl delete/);
  });

  test("protects an object before it changes owner", async () => {
    expect(await fixFor("invalid ownership metadata")).toMatch(/resource-policy: keep.*only then remove/);
  });

  test("keeps an odd name out of a command", async () => {
    expect(await fixFor("boom", {}, "a; true")).toContain("`flux events --for HelmRelease/NAME -n store`");
  });
});

describe("a suspect in a dump", () => {
  test("stays a warning, and nothing is fetched", async () => {
    expect(await auditDump([suspect()])).toMatchObject({ findings: [{ severity: "warning" }], requests: [] });
  });

  test("is settled if the dump holds its source, with the deployed version rather than the newest", async () => {
    const newer = { "Chart.yaml": CHART["Chart.yaml"].replace("1.0.0", "1.1.0") };
    const ranged = suspect();
    ranged.spec.chart.spec.version = "1.x";
    const report = await auditDump([ranged, source], {}, answerFrom(chartRoutes({ shop: CHART, newer })));
    expect(report).toMatchObject({ verdict: "fail", findings: [{ rule: "upgrade-latched" }] });
  });

  test("is not judged without its values, even optional ones", async () => {
    const report = await auditDump([
      suspect({ valuesFrom: [{ kind: "ConfigMap", name: "more", optional: true }] }),
      source,
    ]);
    expect(report.verdict).toBe("pass");
    expect(wordsOn(report, "shop")).toContain("the dump lacks ConfigMap store/more");
  });

  test("is not judged without its chart", async () => {
    const report = await auditDump([suspect(), source], {}, (_, response) => response.writeHead(401).end());
    expect(report).toMatchObject({
      verdict: "pass",
      targets: [{ status: "unverified" }],
      findings: [{ severity: "warning" }],
    });
    expect(wordsOn(report, "shop")).toContain("not checked");
  });
});

test("a Secret in the dump is masked wherever an error echoes it", async () => {
  const failing = release(
    { conditions: failed("execution error at (a:1): bad opensesame"), failures: 1 },
    { valuesFrom: [{ kind: "Secret", name: "v" }] },
  );
  const secret = {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "v", namespace: "store" },
    data: { "values.yaml": btoa("key: opensesame") },
  };
  expect(wordsOn(await auditDump([failing, secret]), "shop")).toContain("bad ***");
});

test("inside a checkout, a finding has a file and a line, and waivers apply", async () => {
  const cwd = testFolder();
  const { status, metadata, ...manifest } = suspect();
  writeFileSync(
    path.join(cwd, "shop.yaml"),
    `# The shop\n${toYaml({ ...manifest, metadata: { name: "shop", namespace: "store" } })}`,
  );
  writeFileSync(
    path.join(cwd, ".flux-preflight.yaml"),
    "waivers: [{rule: upgrade-latched, target: HelmRelease/store/shop, reason: known}]",
  );
  for (const command of ["init -q", "add .", "-c user.name=a -c user.email=a@example.com commit -qm a"]) {
    execFileSync("git", command.split(" "), { cwd });
  }
  const { findings } = await auditDump([suspect()], { cwd });
  expect(findings).toMatchObject([{ file: "shop.yaml", line: expect.any(Number), severity: "notice" }]);
});

test.skipIf(lacksTools("promtool"))(
  "promtool accepts the metrics, and the documented alert fires on them",
  async () => {
    const cwd = testFolder();
    const report = await runAudit({ from: fixture("upgrade-latched") });
    const metrics = await formatReport(report, "prometheus", { colour: false, command: "audit" });
    execFileSync("promtool", ["check", "metrics"], { input: metrics });

    const samples = [...metrics.matchAll(/^(\w+\{.*\}) (\d)$/gm)];
    const firing = (alertname: string, exp_alerts: unknown[]) => ({ eval_time: "3h", alertname, exp_alerts });
    const stuck = {
      exp_labels: {
        cluster: ".",
        kind: "HelmRelease",
        namespace: "store",
        name: "shop",
        rule: "upgrade-latched",
        severity: "warning",
      },
      exp_annotations: { summary: "HelmRelease store/shop is stuck: upgrade-latched" },
    };
    const scenario = {
      interval: "1m",
      input_series: samples.map(([, series, value]) => ({ series, values: `${value}+0x200` })),
      alert_rule_test: [firing("FluxReleaseStuck", [stuck]), firing("FluxAuditMissing", [])],
    };
    writeFileSync(path.join(cwd, "rules.yaml"), documented("alert:"));
    writeFileSync(path.join(cwd, "test.yaml"), toYaml({ rule_files: ["rules.yaml"], tests: [scenario] }));
    execFileSync("promtool", ["check", "rules", "rules.yaml"], { cwd });
    execFileSync("promtool", ["test", "rules", "test.yaml"], { cwd });
  },
);
