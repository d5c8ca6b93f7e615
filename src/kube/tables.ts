import { readFileSync } from "node:fs";
import { once } from "../util/memoize.ts";
import { parseYaml } from "../yaml/parse.ts";

/** scripts/bundle.mjs points this at the bundle's own copy. */
const FOLDER = "../../data";

/** A table of data/, which is read on first need. The JSON ones are generated, as docs/architecture.md describes. */
export function lazyTable<Table>(name: `${string}.${"json" | "yaml"}`): () => Table {
  return once(() => {
    const text = readFileSync(new URL(`${FOLDER}/${name}`, import.meta.url), "utf8");
    // The bundle writes its YAML tables as JSON, which parses far sooner.
    return /^[{[]/.test(text) ? JSON.parse(text) : parseYaml(text, "lenient");
  });
}
