import fc from "fast-check";
import { expect, test } from "vitest";
import { maskValue } from "../../src/secrets/secret-data.ts";
import { Secrets } from "../../src/secrets/secrets.ts";
import { quote } from "../../src/util/quote.ts";

function holding(...values: string[]) {
  const secrets = new Secrets();
  for (const value of values) maskValue(secrets, "password", value);
  return secrets;
}

const LONG = Array.from({ length: 60 }, (_, index) => index + 100).join("");

test.each([
  ["overlapping values leave no remainder", ["abc-123", "123-xyz"], "(abc-123-xyz)", "(***)"],
  ["a value is masked inside a longer word", ["hunter22"], "xhunter22x", "x***x"],
  ["a plain word is left in a render", ["password"], "ghcr.io/1password/password", "ghcr.io/1password/password"],
  ["a long value is masked whole", [LONG], `a ${LONG} b`, "a *** b"],
  ["a short value is left in our own words", ["app"], "the app fails", "the app fails"],
  ["a URL's password needs no Secret", [], "https://me:pw@host/a@b", "https://me:***@host/a@b"],
  ["a port and a digest are no password", [], "oci://host:5000/a@sha256:1", "oci://host:5000/a@sha256:1"],
])("%s", (_, values, text, masked) => {
  expect(holding(...values).mask(text)).toBe(masked);
});

test("a quotation also loses short values, settings, and values that Go cut short", () => {
  const secrets = holding("app", "default", "long-password");
  expect(secrets.maskMessage(quote("app apple \\ndefault `long-pa...` `other-v...`"))).toBe(
    "*** apple \\n*** *** `other-v...`",
  );
});

test("no value survives, wherever it stands", () => {
  const value = fc.stringMatching(/^[ab1]{3}-[ab1 "]{1,150}1$/);
  const filler = fc.stringMatching(/^[ab1-]{0,9}$/);
  const property = fc.property(fc.array(fc.tuple(value, filler), { minLength: 1 }), (parts) => {
    const masked = holding(...parts.map(([text]) => text)).mask(parts.flat().join(""));
    return parts.every(([text]) => !masked.includes(text));
  });
  fc.assert(property, { seed: 9 });
});

// Each would run into the test's time-out, were the work values times text, or the square of a line.
test("thousands of values, megabytes of text and repetitive values are masked", () => {
  const values = Array.from({ length: 20_000 }, (_, index) => `password-${index}-x`);
  const secrets = holding(...values, "a1".repeat(500_000), `key: a${" ".repeat(1_000_000)}b`);
  for (const line of Array(20).fill(values).flat()) if (secrets.mask(`${line} ok`) !== "*** ok") throw new Error(line);
  expect(secrets.mask("a1".repeat(1_000_000))).toBe("***");
});
