import { readFileSync } from "node:fs";
import { once } from "../util/memoize.ts";

/** scripts/bundle.mjs points this at the bundle's own copy. */
const FOLDER = "../../data";

/** A generated table, which is read on first need. docs/schemas.md says how to regenerate it. */
export function lazyTable<Table>(name: "flux-apis" | "flux-schemas" | "kube-apis" | "kube-types"): () => Table {
  return once(() => JSON.parse(readFileSync(new URL(`${FOLDER}/${name}.json`, import.meta.url), "utf8")));
}
