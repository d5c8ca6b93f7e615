const QUANTITY = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|[eE]([-+]?\d+)|([numkMGTPE]))?$/;

const DECIMAL_POWERS: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };

/** Far past any real amount; it keeps `1e999999999` from becoming a number of that many digits. */
const LARGEST_EXPONENT = 400;

/** A Kubernetes quantity in nano-units, rounded up as the server does. Undefined if it is no quantity. */
export function parseQuantity(value: unknown): bigint | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const match = QUANTITY.exec(String(value).trim());
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", binary, exponent, decimal] = match;
  const stated = decimal ? (DECIMAL_POWERS[decimal] as number) : Number(exponent ?? 0);
  const power = Math.max(-LARGEST_EXPONENT, Math.min(LARGEST_EXPONENT, stated)) + 9 - fraction.length;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(binary ? "KMGTPE".indexOf(binary) + 1 : 0);
  const scale = 10n ** BigInt(Math.abs(power));
  const size = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  return sign === "-" ? -size : size;
}

/** A quantity as the server stores a resource: in thousandths, rounded away from zero. */
export function thousandthsOf(value: unknown): bigint | undefined {
  const nanos = parseQuantity(value);
  return nanos && (nanos + (nanos < 0n ? -999_999n : 999_999n)) / 1_000_000n;
}
