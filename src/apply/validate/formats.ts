import { valueAt } from "../../kube/object.ts";
import { parseQuantity } from "../../kube/quantity.ts";
import { lazyTable } from "../../kube/tables.ts";
import { memoized } from "../../util/memoize.ts";
import type { Field, Syntax } from "./field.ts";

const LABEL = /^[a-z\d]([-a-z\d]*[a-z\d])?$/;
const WORD = /^[A-Za-z\d]([-\w.]*[A-Za-z\d])?$/;
const ENDS = "that starts and ends with a letter or digit";

export const DNS_LABEL: Syntax = {
  accepts: (text) => text.length <= 63 && LABEL.test(text),
  noun: `a name of at most 63 characters (lower-case letters, digits and -) ${ENDS}`,
};

export const LETTER_FIRST_LABEL: Syntax = {
  accepts: (text) => DNS_LABEL.accepts(text) && /^[a-z]/.test(text),
  noun: "a name of at most 63 characters (lower-case letters, digits and -) that starts with a letter and does not end in -",
};

export const DNS_SUBDOMAIN: Syntax = {
  accepts: (text) => text.length <= 253 && text.split(".").every((part) => LABEL.test(part)),
  noun: `a name of at most 253 characters (lower-case letters, digits, - and .) ${ENDS}`,
};

export const CIDR: Syntax = {
  accepts: (text) => /^[\da-f.:]+\/\d+$/i.test(text),
  noun: "an address range, such as 10.0.0.0/8",
};

export const PATH_SEGMENT: Syntax = {
  accepts: (text) => !/[/%]|^\.\.?$/.test(text),
  noun: "a name without / or %",
};

const LABEL_VALUE: Syntax = {
  accepts: (text) => text.length <= 63 && WORD.test(text),
  noun: `a label value of at most 63 characters (letters, digits, -, _ and .) ${ENDS}`,
};

export const QUALIFIED_NAME: Syntax = {
  accepts(text) {
    const cut = text.indexOf("/");
    return LABEL_VALUE.accepts(text.slice(cut + 1)) && (cut < 0 || DNS_SUBDOMAIN.accepts(text.slice(0, cut)));
  },
  noun: `an optional DNS prefix and /, then at most 63 characters (letters, digits, -, _ and .) ${ENDS}`,
};

const PORT_NAME: Syntax = {
  accepts: (text) => text.length <= 15 && LABEL.test(text) && /[a-z]/.test(text) && !text.includes("--"),
  noun: "a port name of at most 15 characters (lower-case letters, digits and single -) with at least one letter",
};

export const DATA_KEY: Syntax = {
  accepts: (text) => text.length <= 253 && /^[-\w.]+$/.test(text) && text !== "." && !text.startsWith(".."),
  noun: "at most 253 letters, digits, -, _ and .",
};

/** The highest minute, hour, day, month and weekday. */
const CRON_LIMITS = [59, 23, 31, 12, 6];

function isSchedule(text: string): boolean {
  if (/^(@|TZ=|CRON_TZ=)/.test(text)) return true;
  const fields = text.trim().split(/\s+/);
  const inRange = (field: string, index: number): boolean =>
    !field
      .replace(/\/\d+/g, "")
      .split(/[-,]/)
      .some((part) => Number(part) > (CRON_LIMITS[index] as number));
  return fields.length === CRON_LIMITS.length && fields.every(inRange);
}

export function checkPortOrName(port: Field): void {
  if (/^\d+$/.test(port.text)) port.refuse("must be a number without quotes, as a string here is a port's name");
  else port.is(PORT_NAME).between(1, 65535);
}

export function checkLabels(labels: Field): void {
  labels.keysAre(QUALIFIED_NAME);
  for (const key of labels.keys) labels.at(key).is(LABEL_VALUE);
}

export function checkIntOrPercent(amount: Field): void {
  amount.atLeast(0).is({ accepts: (text) => /^\d+%$/.test(text), noun: "a number without quotes, or a percentage" });
}

/** What `is` may name in the table. */
export const FORMATS = {
  dnsLabel: DNS_LABEL,
  dnsSubdomain: DNS_SUBDOMAIN,
  qualifiedName: QUALIFIED_NAME,
  dataKey: DATA_KEY,
  portName: PORT_NAME,
  cidr: CIDR,
  host: {
    accepts: (text) => DNS_SUBDOMAIN.accepts(text.replace(/^\*\./, "")),
    noun: "a lower-case DNS name, without scheme, port or path",
  },
  envName: { accepts: (name) => /^[ -<>-~]+$/.test(name), noun: "printable ASCII without =" },
  podField: {
    accepts: (path) =>
      /^metadata\.(name|namespace|uid|(labels|annotations)\['.*'\])$/.test(path) ||
      /^(spec\.(nodeName|serviceAccountName|host)|status\.(host|pod)IPs?)$/.test(path),
    noun: "a field that a pod exposes to its environment, such as metadata.name, spec.nodeName or status.podIP",
  },
  relativePath: {
    accepts: (text) => !text.startsWith("/") && !text.split("/").includes(".."),
    noun: "a relative path without ..",
  },
  absolutePath: { accepts: (text) => text.startsWith("/"), noun: "an absolute path" },
  schedule: { accepts: isSchedule, noun: "a cron schedule of five fields, with weekdays from 0 to 6" },
  labels: checkLabels,
  portOrName: checkPortOrName,
  intOrPercent: checkIntOrPercent,
  fileMode: (mode) => mode.between(0, 0o777, "0777 in octal, which is 511"),
  positiveQuantity: (size) => (parseQuantity(size.value) ?? 1n) <= 0n && size.refuse("must be more than 0"),
} satisfies Record<string, Syntax | ((field: Field) => unknown)>;

/** What the table asks of one field. The table's head explains each key. */
interface Constraint extends Partial<Record<"oneOf" | "atMostOneOf" | "exactlyOneOf" | "distinct", string[]>> {
  readonly required?: true | string;
  readonly is?: keyof typeof FORMATS;
  readonly between?: [number, number];
  readonly atLeast?: number;
}

/** By type, then by path. */
export const constraints = lazyTable<Record<string, Record<string, Constraint>>>("kube-constraints.yaml");

function check(field: Field, constraint: Constraint): void {
  const { required, is, oneOf, between, atLeast, atMostOneOf, exactlyOneOf, distinct } = constraint;
  const format = is && FORMATS[is];
  if (required) field.required(required === true ? undefined : required);
  if (typeof format === "function") format(field);
  else if (format) field.is(format);
  if (oneOf) field.oneOf(...oneOf);
  if (between) field.between(...between);
  if (atLeast !== undefined) field.atLeast(atLeast);
  if (atMostOneOf) field.atMostOneOf(atMostOneOf);
  if (exactlyOneOf) field.exactlyOneOf(exactlyOneOf);
  if (distinct) field.requireDistinct(distinct);
}

const fieldsAlong = (field: Field, [key, ...rest]: readonly string[]): Field[] =>
  key ? (key === "#" ? field.items : [field.at(key)]).flatMap((child) => fieldsAlong(child, rest)) : [field];

const constraintsOf = memoized((rows: Record<string, Constraint>) =>
  Object.entries(rows).map(([path, constraint]) => ({ keys: path.split("."), constraint })),
);

/** Holds a value of a built-in type to the table. */
export function checkConstraints(value: Field, type: string): void {
  const rows = constraints()[type];
  for (const { keys, constraint } of rows ? constraintsOf(rows) : []) {
    // Most fields are absent, and then only a required one is wrong.
    if (!constraint.required && keys[0] && valueAt(value.value, keys[0]) === undefined) continue;
    for (const field of fieldsAlong(value, keys)) check(field, constraint);
  }
}
