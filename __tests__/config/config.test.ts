import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createConfig, settingsFor } from "../../src/config/config.ts";
import { parseConfig } from "../../src/config/parse.ts";
import { RULES } from "../../src/rules/index.ts";

const parse = (text: string) =>
  parseConfig(
    text,
    "c.yaml",
    RULES.map(({ id }) => id),
  );

describe("the config file", () => {
  test("the example in the docs opens whole", async () => {
    const [, example] = /```yaml\n([\s\S]*?)```/.exec(readFileSync("docs/configuration.md", "utf8"))!;
    expect(await parse(example!)).toEqual({
      kubeVersion: "1.34",
      fluxVersion: "2.8",
      external: ["Secret/flux-system/sops-age", "Secret/*/pull-token", "Namespace//legacy"],
      apiVersions: ["monitoring.coreos.com/v1"],
      variables: { DOMAIN: "example.test" },
      schemas: ["https://schemas.example/{group}/{kind}_{version}.json"],
      clusters: [{ path: "k8s/clusters/prod", root: "k8s", kubeVersion: "1.33" }],
      rules: { "remediation-missing": "error" },
      waivers: [
        {
          rule: "immutable-field",
          target: "HelmRelease/apps/loki",
          object: "StatefulSet/apps/loki",
          reason: "orphan-deleted before the merge",
          line: 12,
        },
      ],
    });
  });

  test.each([
    ["kubeVersion: 1.30", { kubeVersion: "1.30" }],
    ["rules: {unverified: off}", { rules: { unverified: "off" } }],
    ["variables: {PORT: 0755, ON: yes, NAME: Zürich}", { variables: { PORT: "0755", ON: "yes", NAME: "Zürich" } }],
    ["variables:\n  EMPTY:\n  NONE: null", { variables: { EMPTY: "", NONE: "null" } }],
    ["---\r\n# versions\r\nfluxVersion: 'v2.8.6'\r\n---\r\n", { fluxVersion: "v2.8.6" }],
    ['{"kubeVersion": "1.33.4-eks-1"}', { kubeVersion: "1.33.4-eks-1" }],
    ["waivers:\n  # - none\n", {}],
    ["waivers: null\n", {}],
    ["# nothing yet\n", {}],
    ["", {}],
  ])("reads %j", async (text, want) => {
    expect(await parse(text)).toEqual(want);
  });

  test.each([
    ["rules: {}\nkubeversion: '1.34'", 'c.yaml:2: unknown key "kubeversion". Did you mean "kubeVersion"?'],
    ["mirrors: [a=b]", 'c.yaml:1: unknown key "mirrors".'],
    ["mirrors:", 'c.yaml:1: unknown key "mirrors".'],
    ["rules:\n  patch-unmached: off", 'c.yaml:2: unknown key "patch-unmached". Did you mean "patch-unmatched"?'],
    ["rules:\n  unverified: warn", "c.yaml:2: rules.unverified must be error, warning, notice or off."],
    ["kubeVersion: latest", 'c.yaml:1: kubeVersion must be a version such as "1.34".'],
    [
      "waivers:\n  - {rule: data-loss, target: HelmRelease/a/b}",
      "c.yaml:2: waivers.0.reason is missing; it must say why",
    ],
    ["waivers:\n  - {rule: data-loss, target: web, reason: x}", "waivers.0.target must be Kind/namespace/name."],
    ["clusters: [{path: ../other}]", "clusters.0.path must be a folder of the repository"],
    ["- a", "c.yaml:1: the config must be a map."],
    ["rules: {}\nrules: {}", "c.yaml:2: not valid YAML"],
    ["rules: {}\n---\nwaivers: []", "c.yaml: holds 2 documents"],
  ])("refuses %j", async (text, message) => {
    await expect(parse(text)).rejects.toThrow(message);
  });
});

describe("precedence", async () => {
  const file = await parse(
    "kubeVersion: 1.33\nfluxVersion: 2.7\nvariables: {A: top, B: top}\nclusters: [{path: ./prod/, kubeVersion: 1.34.1, variables: {B: own}}, {path: dev}]",
  );

  test("a cluster's entry beats the top level", () => {
    expect(settingsFor(createConfig(file, "c.yaml", { clusters: [] }), "prod")).toMatchObject({
      kube: { minor: 34, patch: 1 },
      flux: { minor: 7, patch: 5 },
      variables: { A: "top", B: "own" },
    });
  });

  test("flags beat both, and --cluster keeps the entry's settings", () => {
    const config = createConfig(file, "c.yaml", { clusters: ["prod/"], fluxVersion: "2.8" });
    expect(config.clusters.map(({ path }) => path)).toEqual(["prod"]);
    expect(settingsFor(config, "prod")).toMatchObject({ kube: { minor: 34 }, flux: { minor: 8, patch: 8 } });
  });
});
