import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  evaluate,
  evaluateCase,
  firstSupposition,
  kustomizationTarget,
  renderable,
  targetOf
} from "./chunk-SK52WYMN.js";
import "./chunk-TUBSWZDQ.js";
import {
  findField,
  inputsOf
} from "./chunk-GO2JM54L.js";
import "./chunk-WG3PYWFH.js";
import {
  unreachable,
  unverified
} from "./chunk-ZSZREJNY.js";
import "./chunk-TAFLTOXS.js";
import "./chunk-ADLYWGR5.js";
import "./chunk-CDOMFISR.js";
import "./chunk-FMSF4HVV.js";
import "./chunk-RKE2KOYD.js";
import "./chunk-PJU3D5QI.js";
import "./chunk-YSMDC3M6.js";
import "./chunk-6DPJQXDE.js";
import "./chunk-T4GCI2K4.js";
import "./chunk-5U2C5EE7.js";
import {
  holdsPlaceholder
} from "./chunk-76MMG473.js";
import {
  describeRef
} from "./chunk-IASWA32Y.js";
import "./chunk-VX4ERP74.js";
import "./chunk-JU4RTJTK.js";
import "./chunk-L6MD3HJR.js";
import "./chunk-H4CHL3WR.js";
import "./chunk-UO6IBQKV.js";
import "./chunk-I2X75DZC.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import "./chunk-ITJGERHY.js";
import "./chunk-PLBJGI7B.js";
import "./chunk-KYZFWTLF.js";
import "./chunk-AK7WFAKL.js";
import "./chunk-BFDG7AEG.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";
import "./chunk-HGSCNH64.js";
import "./chunk-EWYGOZP5.js";
import "./chunk-DZ5XJ3T6.js";
import {
  listAt,
  refOf,
  valueAt
} from "./chunk-BVOG3BJ6.js";
import "./chunk-6E5ESL5F.js";

// src/commands/inspect/shared-patches.ts
import { isDeepStrictEqual } from "node:util";
function entryPaths({ kind, object }) {
  const under = (...path) => listAt(object, ...path).map((_, index) => [...path, index]);
  if (kind === "Kustomization") return under("spec", "patches");
  if (kind === "FluxInstance") return under("spec", "kustomize", "patches");
  return under("spec", "postRenderers").flatMap(
    (renderer) => ["patches", "images"].flatMap((list) => under(...renderer, "kustomize", list))
  );
}
function reads(unit, file) {
  if (inputsOf(unit).some((input) => input.file === file)) return true;
  return listAt(unit.object, "spec", "patches").length > 0 && unit.entry !== void 0 && reads(unit.entry.unit, file);
}
var SharedPatches = class {
  #run;
  #sites;
  #cases;
  #known = /* @__PURE__ */ new Map();
  constructor(run, sites, cases) {
    this.#run = run;
    this.#sites = sites;
    this.#cases = cases;
  }
  /** Undefined if the problem does not stand. `old` says that others had the patch, dead, before this target did. */
  async weigh(subject, { head }, problem, changedFiles) {
    const { at } = problem;
    const outcome = at.kind === "field" ? head.patches.find(({ path }) => path.every((key, index) => key === at.path[index])) : void 0;
    const place = outcome && subject.head.entry && findField(subject.head.entry, outcome.path);
    if (!outcome || !place?.spot) return { problem, old: false };
    const wantsChange = problem.rule === "patch-no-effect";
    const known = remember(this.#known, place.spot, () => /* @__PURE__ */ new Map());
    const { useful, sharers, unknown } = await remember(
      known,
      String(wantsChange),
      () => this.#search(subject.head, outcome, place, wantsChange)
    );
    if (useful) return void 0;
    if (!unknown)
      return { problem, old: sharers > 1 && subject.history === "new" && !changedFiles.includes(place.file) };
    if (wantsChange) return void 0;
    const message = `${problem.message}
Whether it matches elsewhere is not known: ${describeRef(refOf(unknown.target.object))} has it too, and could not be rendered.`;
    return {
      problem: unknown.unreachable ? unreachable(problem.key, at, message) : unverified(problem.key, at, message, problem.fix),
      old: false
    };
  }
  async #search(asking, outcome, place, wantsChange) {
    const varies = holdsPlaceholder(JSON.stringify(place.spot?.value));
    const result = { useful: false, sharers: 0 };
    const seen = /* @__PURE__ */ new Set();
    for await (const { target, site, subject } of this.#candidates(asking, place.file)) {
      const { entry, object } = target;
      if (!entry || target.kind !== asking.kind || seen.size === seen.add(entry).size) continue;
      const paths = entryPaths(target).filter(
        (path) => (varies || isDeepStrictEqual(valueAt(object, ...path), outcome.entry)) && findField(entry, path)?.spot === place.spot
      );
      if (paths.length === 0) continue;
      result.sharers++;
      const evaluation = subject ? (await evaluateCase(this.#run, subject, await firstSupposition(this.#run, subject))).head : await evaluate(this.#run, target, {
        platform: await site.platform(),
        role: "head",
        upgrade: true,
        probe: true,
        apis: []
      });
      const own = evaluation.patches.filter(({ path }) => paths.some((other) => isDeepStrictEqual(path, other)));
      const fails = paths.some((path) => isDeepStrictEqual(path, evaluation.failure?.path));
      if (fails || own.some(({ selected, changed }) => (wantsChange ? changed : selected).length > 0))
        return { ...result, useful: true };
      if (!evaluation.snapshot)
        result.unknown ??= { target, unreachable: evaluation.problems.some(({ rule }) => rule === "unreachable") };
    }
    return result;
  }
  /** Those that are rendered anyway come first, and the rest are built one by one, until the patch is seen to work. */
  async *#candidates({ kind }, file) {
    for (const subject of this.#cases) yield { target: subject.head, site: subject.site, subject };
    for (const site of this.#sites) {
      for (const unit of site.head.units) {
        if (kind === "Kustomization") {
          if (unit.entry && reads(unit.entry.unit, file)) yield { target: kustomizationTarget(site.head, unit), site };
        } else if (unit.outline.mayYield(kind) && reads(unit, file)) {
          for (const entry of renderable((await unit.output()).entries))
            yield { target: await targetOf(this.#run, site.head, entry), site };
        }
      }
    }
  }
};
export {
  SharedPatches
};
