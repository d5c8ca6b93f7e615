import { type Fields, fieldsAt, listAt, textAt, valueAt } from "./object.ts";

/** Everything that a LabelSelector asks, in the form of its `matchExpressions`. */
export function requirementsOf(selector: unknown): unknown[] {
  const labels = Object.entries(fieldsAt(selector, "matchLabels"));
  return [
    ...labels.map(([key, value]) => ({ key, operator: "In", values: [value] })),
    ...listAt(selector, "matchExpressions"),
  ];
}

/** An operator that Kubernetes does not know is met, since validation refuses it. */
export function meets(
  requirement: unknown,
  labels: Fields,
  equals: (wanted: unknown, value: unknown) => boolean = Object.is,
): boolean {
  const operator = textAt(requirement, "operator") ?? "";
  const value = valueAt(labels, textAt(requirement, "key") ?? "");
  const isListed = value !== undefined && listAt(requirement, "values").some((wanted) => equals(wanted, value));
  const verdicts = { In: isListed, NotIn: !isListed, Exists: value !== undefined, DoesNotExist: value === undefined };
  return valueAt(verdicts, operator) !== false;
}
