import fc from "fast-check";
import { expect, test } from "vitest";
import { sharingSchemas } from "../../src/yaml/crd-schemas.ts";
import { parseYamlDocuments } from "../../src/yaml/parse.ts";

const crd = (name: string, ...schemas: string[]) =>
  `kind: CustomResourceDefinition\nmetadata:\n  name: ${name}\nspec:\n  versions:\n${schemas
    .map((schema) => `  - name: v1\n    schema:\n      openAPIV3Schema:\n${schema}`)
    .join("")}`;
const schemaOf = ([document]: any[]) => document.spec.versions[0].schema.openAPIV3Schema;

test("two CRDs with one schema share it", () => {
  const parse = sharingSchemas("kustomize");
  const [one, other] = ["a", "b"].map((name) => schemaOf(parse(crd(name, "        type: object\n"), name)));
  expect(one).toEqual({ type: "object" });
  expect(other).toBe(one);
});

test("any text reads as it does whole, errors and their lines included", () => {
  const line = fc.constantFrom(
    "        type: object",
    "        default: yes",
    "        description: |+",
    "        note: >-",
    "          text",
    "          openAPIV3Schema:",
    "      openAPIV3Schema:",
    '        quoted: "open',
    '  end"',
    "        flow: [a,",
    "      b]",
    "      - item",
    "        anchored: &a {b: 1}",
    "        aliased: *a",
    "        1: one",
    "      other: 1",
    "    served: true",
    "# comment",
    "---",
    "",
  );
  const schema = fc.array(line, { maxLength: 4 }).map((lines) => lines.map((each) => `${each}\n`).join(""));
  const outcome = (parse: () => unknown) => {
    try {
      return parse();
    } catch (error: any) {
      return [error.message, error.line];
    }
  };
  const shared = sharingSchemas("kustomize");
  fc.assert(
    fc.property(fc.array(schema, { minLength: 1, maxLength: 2 }), fc.constantFrom("\n", "\r\n"), (schemas, end) => {
      const text = crd("a", ...schemas).replaceAll("\n", end);
      expect(outcome(() => shared(text, "a"))).toEqual(outcome(() => parseYamlDocuments(text, "kustomize", "a")));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
