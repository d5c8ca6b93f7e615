import { type Fields, fieldsAt, mapFields, valueAt } from "../../kube/object.ts";
import { immutable, type Judge, type Refusal } from "./difference.ts";

const REASON = "the object is marked `immutable: true`";

const flag = (after: Fields): Refusal[] => immutable(["immutable"], true, after.immutable ?? undefined, REASON);

/** One character a byte, so that binary values compare exactly. */
function bytesOf(object: Fields, field: string, encoding: "base64" | "utf8"): Fields {
  return mapFields(fieldsAt(object, field), (value) =>
    // A value that SOPS encrypted is not base64 yet.
    typeof value === "string" && !value.startsWith("ENC[") ? Buffer.from(value, encoding).toString("latin1") : value,
  );
}

export const configMap: Judge = (before, after) => {
  if (before.immutable !== true) return [];
  const binary = (object: Fields): Fields => bytesOf(object, "binaryData", "base64");
  return [
    ...immutable(["data"], fieldsAt(before, "data"), fieldsAt(after, "data"), REASON),
    ...immutable(["binaryData"], binary(before), binary(after), REASON),
    ...flag(after),
  ];
};

function secretData(before: Fields, after: Fields): Refusal[] {
  const merged = (secret: Fields): Fields => ({
    ...bytesOf(secret, "data", "base64"),
    ...bytesOf(secret, "stringData", "utf8"),
  });
  const isPlain = (secret: Fields, key: string | number): boolean => valueAt(secret, "stringData", key) !== undefined;
  return immutable([], merged(before), merged(after), REASON).flatMap((refusal) => {
    const key = refusal.path[0] as string;
    // `stringData` is write-only, so a key that is dropped from it stays in `data`.
    if (refusal.to === undefined && isPlain(before, key)) return [];
    const path = [isPlain(after, key) ? "stringData" : "data", key];
    const encrypted = refusal.from !== undefined && String(refusal.to).startsWith("ENC[");
    return [{ ...refusal, path, ...(encrypted ? { condition: "the decrypted value differs too" } : {}) }];
  });
}

export const secret: Judge = (before, after) => [
  ...immutable(["type"], before.type || "Opaque", after.type || "Opaque"),
  ...(before.immutable === true ? [...secretData(before, after), ...flag(after)] : []),
];
