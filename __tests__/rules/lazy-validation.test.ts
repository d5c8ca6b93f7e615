import { beforeEach, expect, test, vi } from "vitest";
import { fluxMinor, kubeMinor } from "../../src/config/platform.ts";

const loaded: string[] = [];

beforeEach(() => {
  loaded.length = 0;
  vi.resetModules();
  vi.doMock("@marcbachmann/cel-js", (original) => {
    loaded.push("@marcbachmann/cel-js");
    return original();
  });
});

const rule = (text: string) => ({ "x-kubernetes-validations": [{ rule: text }] });

test.each([
  [{ maxLength: 1 }, []],
  [{ pattern: "^a" }, []],
  [rule("self == 'a'"), ["@marcbachmann/cel-js"]],
  [rule("self.matches('^a')"), ["@marcbachmann/cel-js"]],
  [rule("[self].all(x, x.matches('^a'))"), ["@marcbachmann/cel-js"]],
])("the first calls check %j, and load only %j", async (constraint, libraries) => {
  const { fieldErrorsOf } = await import("../../src/apply/validate/validate.ts");
  const openAPIV3Schema = { type: "object", properties: { spec: { type: "string", ...constraint } } };
  const crd = {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "things.a.test" },
    spec: { group: "a.test", names: { kind: "Thing" }, versions: [{ name: "v1", schema: { openAPIV3Schema } }] },
  };
  const platform = { kube: kubeMinor(34), flux: fluxMinor(9), gates: {} };
  const errors = await Promise.all(
    ["bb", "a", "cc"].map((spec) =>
      fieldErrorsOf({ apiVersion: "a.test/v1", kind: "Thing", metadata: { name: "a" }, spec }, [crd], platform),
    ),
  );
  expect(errors.map((each) => each.map(({ value }) => value))).toEqual([["bb"], [], ["cc"]]);
  expect([...new Set(loaded)]).toEqual(libraries);
});
