import { once } from "../util/memoize.ts";

/** Positions need a second YAML library, which a run without findings never loads. */
export const locating = once(() => import("../locate/locate.ts"));
