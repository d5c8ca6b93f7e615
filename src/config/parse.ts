import { closest, distance } from "fastest-levenshtein";
import { isMap, isNode, isScalar, LineCounter, parseAllDocuments } from "yaml";
import { RULE_IDS } from "../findings/catalog.ts";
import { messageOf, UsageError } from "../findings/errors.ts";
import type { ConfigFile } from "./config.ts";
import { configSchema } from "./schema.ts";

const KEYS = [...Object.keys(configSchema.shape), ...RULE_IDS, "path", "root", "rule", "target", "cluster", "reason"];

function suggestion(word: string): string {
  const near = closest(word, KEYS);
  return near !== word && distance(word.toLowerCase(), near.toLowerCase()) <= 3 ? ` Did you mean "${near}"?` : "";
}

const isBlank = (value: unknown): boolean => value === null || value === "" || value === "null" || value === "~";

export function parseConfig(text: string, file: string): ConfigFile {
  const lineCounter = new LineCounter();
  const refuse = (offset: number | undefined, reason: string): never => {
    throw new UsageError(`${file}:${lineCounter.linePos(offset ?? 0).line}: ${reason}`);
  };
  const documents = parseAllDocuments(text, {
    schema: "failsafe",

    merge: true,
    lineCounter,
    prettyErrors: false,
  });
  for (const { errors } of documents) if (errors[0]) refuse(errors[0].pos[0], `not valid YAML: ${errors[0].message}`);
  const [document, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && isBlank(contents.value)),
  );
  if (second) refuse(second.range[0], "a second document; the config must be one.");
  if (!document) return {};
  // A setting with nothing after it, as when its list is commented out, is the same as no setting.
  for (const key of Object.keys(configSchema.shape))
    if (isMap(document.contents) && isBlank(document.get(key))) document.delete(key);

  const offsetOf = (path: readonly PropertyKey[]): number | undefined => {
    const node = document.getIn(path, true);
    return isNode(node) ? node.range?.[0] : path.length > 0 ? offsetOf(path.slice(0, -1)) : undefined;
  };
  let content: unknown;
  try {
    content = document.toJS();
  } catch (error) {
    refuse(0, messageOf(error));
  }
  const { data, error } = configSchema.safeParse(content);
  const issue = error?.issues[0];
  if (issue) {
    const name = issue.path.join(".") || "the config";
    const unknown =
      issue.code === "unrecognized_keys"
        ? issue.keys[0]
        : issue.code === "invalid_key"
          ? String(issue.path.at(-1))
          : undefined;
    if (unknown !== undefined) {
      const at = text.indexOf(unknown, offsetOf(issue.code === "invalid_key" ? issue.path.slice(0, -1) : issue.path));
      refuse(Math.max(0, at), `unknown key "${unknown}".${suggestion(unknown)}`);
    }
    refuse(
      offsetOf(issue.path),
      `${name} ${document.hasIn(issue.path) || issue.path.length === 0 ? "" : "is missing; it "}${issue.message}.`,
    );
  }
  const waivers = data?.waivers?.map((waiver, index) => ({
    ...waiver,
    line: lineCounter.linePos(offsetOf(["waivers", index]) ?? 0).line,
  }));
  return { ...data, waivers };
}
