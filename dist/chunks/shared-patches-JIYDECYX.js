import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  evaluateCase,
  evaluateStanding,
  firstSupposition,
  kustomizationTarget,
  renderable,
  targetOf
} from "./chunk-ON2IDDE2.js";
import "./chunk-BU2Y36P6.js";
import {
  unreachable,
  unverified
} from "./chunk-6EBTM6UR.js";
import "./chunk-MUVO3RVS.js";
import "./chunk-3EVZ643J.js";
import "./chunk-ZW3RQ5WU.js";
import "./chunk-6DPJQXDE.js";
import "./chunk-7OJRIHSB.js";
import "./chunk-5R2EHXGF.js";
import "./chunk-NSUH3NXY.js";
import "./chunk-6YJ7XYJ5.js";
import "./chunk-VL35OESB.js";
import "./chunk-VEO5VPFG.js";
import "./chunk-DCU5ZGOV.js";
import "./chunk-MQXX2BNH.js";
import "./chunk-HGSCNH64.js";
import "./chunk-QGIDK6JN.js";
import {
  findField,
  inputsOf
} from "./chunk-LDNQVM3B.js";
import "./chunk-GRQJCE6L.js";
import "./chunk-HTSN27ZE.js";
import "./chunk-V5Q7FJSE.js";
import "./chunk-PJU3D5QI.js";
import "./chunk-5BDKUECV.js";
import {
  describeRef
} from "./chunk-2ITSXZGF.js";
import "./chunk-KTKQ6ZUH.js";
import "./chunk-BPRW2FTF.js";
import "./chunk-WG3PYWFH.js";
import {
  holdsPlaceholder
} from "./chunk-E5HGLZT6.js";
import "./chunk-UMNIMVTR.js";
import "./chunk-TYO2CJRM.js";
import "./chunk-ITJGERHY.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import "./chunk-TM26BSKM.js";
import "./chunk-MAGNOE64.js";
import "./chunk-AK7WFAKL.js";
import {
  listAt,
  refOf,
  valueAt
} from "./chunk-QR6WMCBJ.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";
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
  #changedFiles;
  #known = /* @__PURE__ */ new Map();
  constructor(run, sites, cases, changedFiles) {
    this.#changedFiles = changedFiles;
    this.#run = run;
    this.#sites = sites;
    this.#cases = cases;
  }
  /** Undefined if the problem does not stand. `old` says that others had the patch, dead, before this target did. */
  async weigh(subject, { head }, problem) {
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
      return { problem, old: sharers > 1 && subject.history === "new" && !this.#changedFiles.includes(place.file) };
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
      const evaluation = subject ? (await evaluateCase(this.#run, subject, await firstSupposition(this.#run, subject))).head : await evaluateStanding(this.#run, site, target, { probe: true });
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
