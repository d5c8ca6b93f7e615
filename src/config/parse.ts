import { FAILSAFE_SCHEMA, loadAll, mergeTag, YAMLException } from "js-yaml";
import { LIMITS, UsageError } from "../util/errors.ts";
import type { ConfigFile } from "./config.ts";
import { configSchema } from "./schema.ts";

const MOST_ALIASES = 1000;

const isBlank = (value: unknown): boolean => [undefined, null, "", "null", "~"].includes(value as string);

/** A setting with nothing after it, as when its list is commented out, is the same as no setting. */
function withoutBlanks(document: unknown, keys: readonly string[]): unknown {
  if (typeof document !== "object" || document === null || Array.isArray(document)) return document;
  return Object.fromEntries(Object.entries(document).filter(([key, value]) => !(keys.includes(key) && isBlank(value))));
}

export async function parseConfig(text: string, file: string, ruleIds: readonly string[]): Promise<ConfigFile> {
  const schema = configSchema(ruleIds);
  const keys = Object.keys(schema.shape);
  let documents: unknown[];
  try {
    const limits = { maxDepth: LIMITS.nesting, maxAliases: MOST_ALIASES };
    documents = loadAll(text, { schema: FAILSAFE_SCHEMA.withTags(mergeTag), ...limits }).filter(
      (item) => !isBlank(item),
    );
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new UsageError(`${file}:${(error.mark?.line ?? 0) + 1}: not valid YAML: ${error.reason}`);
  }
  if (documents.length > 1)
    throw new UsageError(`${file}: holds ${documents.length} documents; the config must be one.`);

  const { data, error } = schema.safeParse(withoutBlanks(documents[0] ?? {}, keys));
  if (data && !data.waivers) return data;
  // Lines need a second YAML library, which is slow to load.
  const { describeIssue, lineFinder } = await import("./lines.ts");
  const lineOf = lineFinder(text);
  if (error) throw new UsageError(`${file}:${describeIssue(error.issues[0], lineOf, [...keys, ...ruleIds])}`);
  return {
    ...data,
    waivers: data.waivers?.map((waiver, index) => ({ ...waiver, line: lineOf(["waivers", index]).line })),
  };
}
