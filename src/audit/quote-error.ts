import { type KubeObject, listAt, textAt } from "../kube/object.ts";
import { quote } from "../util/quote.ts";
import { splitErrors } from "./causes.ts";

const STRING = String.raw`"(?:[^"\\]|\\.)*(?:"|$)`;
const ABOUT_A_SECRET = /\bSecret\b|\bstringData\b/;

/** Where the API server, Helm and kustomize echo a value. Each pattern's first group is what leads up to it. */
const ECHOED_VALUES = [
  new RegExp(
    String.raw`((?:Invalid|Unsupported|Duplicate) value: )(?:${STRING}|[^\s"{[]*[{[].*(?:[}\]]|$)|[^\s:]+)`,
    "gs",
  ),
  /(expected [\w ()]+, got )[\s\S]*/g,
  /(error found in #\d+ byte of )[\s\S]*/g,
  /(cannot unmarshal (?:number|!!\w+) )(?!into )[\s\S]*?(?= into |$)/g,
  /(\b(?:data|stringData)\\*"?:\s*)(?:map\[|\{|\n)[\s\S]*/g,
  /(duplicate entries for key )\[.*\]/g,
  /(at '[^']*': )'.*'(?= does not match| is not valid)/g,
  /((?:imum|multipleOf): got )[^\s,]+/g,
  /((?:execution error at \([^)]*\)|error calling \w+): [^"]*)"[\s\S]*"/g,
];

/** The parsers of a `valuesFrom` entry quote the text that they cannot parse. */
const UNREADABLE_VALUES =
  /(could not resolve (?:optional )?Secret chart values reference '[^']*'(?: with key '[^']*')?: )([\s\S]*)/;
const HARMLESS_VALUES_REASON = /^(secrets? "[^"]*" (not found|is forbidden)|(resource|key) not found)/i;

/** A refused struct is printed whole, and would push the reason for the refusal out of the quote. */
const LONG_STRUCT = /(Invalid value: )[^\s"{]*\{.{200,}?\}(?=: (?:field is immutable|[a-z]+ [a-z]+ [a-z]+))/g;

/**
 * Quotes an error from a release's status or events. The values of the cluster's Secrets are not known here, so
 * wherever the error concerns a Secret, or the release takes values from one, every echoed value is hidden.
 */
export function quoteError(error: string, release: KubeObject): string {
  const fedBySecret = listAt(release, "spec", "valuesFrom").some((entry) => textAt(entry, "kind") === "Secret");
  const parts = splitErrors(withoutLogs(error)).map((part) => {
    const short = part.replace(LONG_STRUCT, "$1{…}");
    return fedBySecret || ABOUT_A_SECRET.test(part) ? hideValues(short) : short;
  });
  return quote(parts.join(" && "));
}

export function withoutLogs(error: string): string {
  return error.replace(/Last Helm logs:.*/s, "").trimEnd();
}

function hideValues(text: string): string {
  const hidden = ECHOED_VALUES.reduce((rest, pattern) => rest.replace(pattern, "$1***"), text);
  return hidden.replace(UNREADABLE_VALUES, (whole, lead: string, reason: string) =>
    HARMLESS_VALUES_REASON.test(reason) ? whole : `${lead}*** (the reason may quote the Secret)`,
  );
}
