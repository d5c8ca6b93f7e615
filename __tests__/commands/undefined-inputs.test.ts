import { expect, test } from "vitest";
import { testFleet } from "../support/fleet.ts";
import { cluster, release, SOURCE, webChart } from "../support/manifests.ts";

test("an undefined object that valuesFrom names twice is one finding", async () => {
  const entry = (key: string) => `{kind: Secret, name: login, valuesKey: ${key}, targetPath: ${key}}`;
  const { report } = await testFleet({
    base: { ...cluster("prod", "apps"), "apps/source.yaml": SOURCE },
    head: { "apps/web.yaml": release("web", `valuesFrom:\n  - ${entry("user")}\n  - ${entry("password")}`) },
    charts: { web: webChart({}) },
  });
  const unverified = (await report()).findings.filter(({ rule }) => rule === "unverified");
  expect(unverified).toMatchObject([{ file: "apps/web.yaml" }]);
});
