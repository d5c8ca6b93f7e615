import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { DEFAULT_KUBE, fluxMinor, type Gates } from "../../src/config/platform.ts";
import { controllerSettings } from "../../src/flux/controller-settings.ts";
import { resolveChart } from "../../src/helm/chart/resolve.ts";
import type { Supply } from "../../src/helm/release-inputs.ts";
import { renderFailed } from "../../src/rules/render-failed.ts";
import { sourceMissing } from "../../src/rules/source-missing.ts";
import { unreachable } from "../../src/rules/unreachable.ts";
import { unverified } from "../../src/rules/unverified.ts";
import { foreignArtifact } from "../../src/sources/artifact.ts";
import { diagnosticsOf } from "../support/rules.ts";
import { answerFrom, chartRoutes, testServer } from "../support/servers.ts";
import { testServices } from "../support/tools.ts";
import { type Files, fileSet, metadata, packed } from "./chart-support.ts";

const URL = "https://charts.test";
const REGISTRY = "oci://registry.test/charts";
const routes = () => chartRoutes({ web: { "Chart.yaml": metadata("web"), "values.yaml": "", "more.yaml": "" } });
const repository = (spec: object): Supply => ({
  kind: "remote",
  source: { apiVersion: "source.toolkit.fluxcd.io/v1", kind: "HelmRepository", metadata: { name: "charts" }, spec },
});
const inGit = (files: Files = {}): Supply => ({
  kind: "own",
  artifact: foreignArtifact(fileSet({ "web/Chart.yaml": metadata("web"), ...files })),
});
const dependent = () =>
  inGit({ "web/Chart.yaml": metadata("app", `dependencies: [{name: web, version: 1.0.0, repository: "${URL}"}]`) });

async function outcome(from: Supply, spec = {}, { gates = {} as Gates, flux = 9, served = routes() } = {}) {
  const services = testServices([`*=${(await testServer(answerFrom(served))).origin}`]);
  const platform = { kube: DEFAULT_KUBE, flux: fluxMinor(flux), gates };
  const result = await resolveChart(
    { ...services, platform, revision: "0", hiddenIn: () => [] },
    { kind: "chart", spec: { chart: "web", ...spec }, from, at: (...path) => ({ kind: "field", path }) },
  );
  const owner = { apiVersion: "helm.toolkit.fluxcd.io/v2", kind: "HelmRelease", metadata: { name: "web" } };
  const rules = [sourceMissing, renderFailed, unreachable, unverified].map((rule) => ({ ...rule, check: undefined }));
  const [first] = await diagnosticsOf({ owner, failures: result.failures }, ...rules);
  return first ? `${first.rule}: ${first.message} ${first.fix}` : "accepted";
}

const verify = { provider: "cosign" };

test.each([
  [{ url: REGISTRY }, {}, /^source-missing.*Add type: oci/],
  [{ url: REGISTRY, type: "default" }, {}, /^source-missing.*Add type: oci/],
  [{ url: URL, type: "oci" }, {}, /^source-missing.*Remove type: oci/],
  [{ url: URL }, { verify }, /^source-missing.*sets verify/],
  [{ url: REGISTRY, type: "oci" }, { verify }, /^accepted/],
  [{ url: URL, type: "default" }, {}, /^accepted/],
  [{ url: `${URL}/gone` }, {}, /^source-missing.*404/],
  [{ url: `${URL}/gone`, secretRef: { name: "login" } }, {}, /^unreachable.*hiding/],
  [{ url: URL, secretRef: { name: "login" } }, { version: "2.0.0" }, /^source-missing.*nearest/],
])("a HelmRepository %j with a chart %j", async (source, spec, expected) => {
  expect(await outcome(repository(source), spec)).toMatch(expected);
});

test("verify on a chart in Git is refused from Flux 2.8", async () => {
  expect(await outcome(inGit(), { verify }, { flux: 7 })).toBe("accepted");
  expect(await outcome(inGit(), { verify }, { flux: 8 })).toMatch(/^source-missing.*sets verify/);
});

test("a dependency may name a registry, but not an index that points to one", async () => {
  const index = { apiVersion: "v1", entries: { web: [{ version: "1.0.0", urls: [`${REGISTRY}/web:1.0.0`] }] } };
  const served = routes().set("/index.yaml", JSON.stringify(index));
  expect(await outcome(dependent(), {}, { served })).toMatch(/^source-missing.*depends on web.*no oci:\/\/ URL/);
  const direct = metadata("app", `dependencies: [{name: web, version: 1.0.0, repository: "${REGISTRY}"}]`);
  expect(await outcome(inGit({ "web/Chart.yaml": direct }), {}, { served })).toBe("accepted");
});

const gatesOf = (...args: string[]) =>
  controllerSettings([
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name: "source-controller" },
      spec: { template: { spec: { containers: [{ name: "manager", args }] } } },
    },
  ]).gates;

test("a chart past 10 MiB is an error only where source-controller's flags are known", async () => {
  const big = packed({ noise: randomBytes(11 * 2 ** 20) });
  const index = JSON.stringify({ apiVersion: "v1", entries: { web: [{ version: "1.0.0", urls: ["big.tgz"] }] } });
  const served = routes().set("/big.tgz", big).set("/index.yaml", index);
  const under = (gates: Gates) => outcome(repository({ url: URL }), {}, { gates, served });
  expect(await under(gatesOf())).toMatch(/^source-missing.*limit is 10485760.*--helm-chart-max-size/);
  expect(await under(gatesOf("--helm-chart-max-size", "20000000"))).toBe("accepted");
  expect(await under(gatesOf("--helm-chart-max-size=${SIZE}"))).toMatch(/^unverified.*default limit/);
  expect(await under({})).toMatch(/^unverified.*default limit/);
});

test.each([
  ["index", repository({ url: URL }), {}, true],
  ["index", dependent(), {}, true],
  ["index", repository({ url: REGISTRY, type: "oci" }), {}, false],
  ["chart", repository({ url: REGISTRY, type: "oci" }), {}, true],
  ["chart", repository({ url: URL }), { valuesFiles: ["more.yaml"] }, false],
  ["chart", inGit({ "web.tgz": packed({}) }), { chart: "web.tgz" }, true],
  ["chart", dependent(), {}, false],
  ["chart-file", inGit({ "web/big": "x".repeat(61) }), {}, true],
  ["chart-file", inGit({ "web/big": "x".repeat(61), "web/.helmignore": "big" }), {}, false],
  ["chart-file", repository({ url: URL }), {}, false],
])("the %s limit applies where source-controller applies it (%#)", async (limit, from, spec, applies) => {
  const flag = `--helm-${limit}-max-size`;
  expect(await outcome(from, spec, { gates: gatesOf(`${flag}=60`) })).toContain(applies ? flag : "accepted");
});
