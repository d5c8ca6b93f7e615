import { describe, expect, test } from "vitest";
import { testFleet } from "../support/fleet.ts";
import { cluster, crd, postRenderer, release, SOURCE, webChart } from "../support/manifests.ts";
import { lacksTools } from "../support/tools.ts";

const BASE = { ...cluster("c", "apps"), "apps/source.yaml": SOURCE };

describe.skipIf(lacksTools("helm", "kustomize"))("a failed render's trial", () => {
  const needsApi = (condition: string) =>
    `{{- if ${condition} }}\n{{- if not (.Capabilities.APIVersions.Has "example.test/v1") }}\n{{- fail "no CRD" }}\n{{- end }}\n{{- end }}\n`;

  test.each<[string, Record<string, string>]>([
    [
      "a subchart's default",
      {
        "templates/ask.yaml": needsApi(".Values.db.metrics"),
        "charts/db/Chart.yaml": "apiVersion: v2\nname: db\nversion: 1.0.0\n",
        "charts/db/values.yaml": "metrics: true\n",
      },
    ],
    [
      "a template",
      {
        "templates/ask.yaml": `{{- $all := .Values }}{{ $_ := set $all "metrics" true }}\n${needsApi(".Values.metrics")}`,
      },
    ],
  ])("finds the API that another chart serves, where %s switches the question on", async (_, files) => {
    const operator = {
      "Chart.yaml": "apiVersion: v2\nname: operator\nversion: 1.0.0\n",
      "templates/crd.yaml": crd("Thing"),
    };
    const { report } = await testFleet({
      charts: { operator, web: webChart(files) },
      base: { ...BASE, "apps/operator.yaml": release("operator", "", "operator") },
      head: { "apps/web.yaml": release("web") },
    });
    expect(await report()).toMatchObject({ verdict: "pass", findings: [] });
  });

  test("knows the patches behind what the failure hid", async () => {
    const patch = `- target: {kind: Deployment}
  patch: |
    {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: [{name: mian}]}}}}
`;
    const chart = "apiVersion: v2\nname: web\nversion: 1.0.0\nkubeVersion: '>=1.36.0-0'\n";
    const { report } = await testFleet({
      charts: { web: webChart({ "Chart.yaml": chart }) },
      base: BASE,
      head: { "apps/web.yaml": release("web", postRenderer(patch)) },
    });
    expect((await report()).findings).toContainEqual(
      expect.objectContaining({ rule: "invalid-field", fix: expect.stringContaining("correct the name") }),
    );
  });
});
