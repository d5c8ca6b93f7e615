import fc from "fast-check";
import { expect, test } from "vitest";
import { parseQuantity } from "../../src/kube/quantity.ts";

const UNIT = 1_000_000_000n;

test.each([
  ["1Gi", 2n ** 30n * UNIT],
  ["1.5Ki", 1536n * UNIT],
  ["1G", UNIT * UNIT],
  ["1E", UNIT ** 3n],
  ["1E3", 1000n * UNIT],
  ["500m", UNIT / 2n],
  [0.5, UNIT / 2n],
  [".5", UNIT / 2n],
  ["-1.", -UNIT],
  [1e21, 1000n * UNIT ** 3n],
  ["0.1n", 1n],
  ["1e-999999999", 1n],
])("reads %s", (text, nano) => {
  expect(parseQuantity(text)).toBe(nano);
});

test.each(["1GB", "1K", "1ki", "1 Gi", "Gi", "", ".", "1e", "1e3Mi", null, true])("refuses %j", (text) => {
  expect(parseQuantity(text)).toBeUndefined();
});

test("one amount is equal in every unit", () => {
  fc.assert(
    fc.property(fc.nat(), (count) => {
      expect(parseQuantity(`${count}Gi`)).toBe(parseQuantity(`${count * 1024}Mi`));
      expect(parseQuantity(`${count}k`)).toBe(parseQuantity(`${count}e3`));
      expect(parseQuantity(`${count * 1000}m`)).toBe(parseQuantity(count));
    }),
    { seed: 1 },
  );
});
