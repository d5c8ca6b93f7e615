import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  locateField
} from "./chunk-GO2JM54L.js";
import "./chunk-WG3PYWFH.js";
import {
  Unknowns,
  createRun
} from "./chunk-6HPA43GT.js";
import {
  discover
} from "./chunk-TY34T2AY.js";
import {
  customApisAskedBy,
  renderRelease
} from "./chunk-ZSZREJNY.js";
import "./chunk-TAFLTOXS.js";
import {
  releaseInputs
} from "./chunk-ADLYWGR5.js";
import "./chunk-CDOMFISR.js";
import "./chunk-FMSF4HVV.js";
import "./chunk-RKE2KOYD.js";
import "./chunk-PJU3D5QI.js";
import {
  homeOf
} from "./chunk-OAJQAJS4.js";
import "./chunk-5QPWK6I3.js";
import "./chunk-T4GCI2K4.js";
import "./chunk-5U2C5EE7.js";
import "./chunk-76MMG473.js";
import {
  refId
} from "./chunk-IASWA32Y.js";
import "./chunk-L6MD3HJR.js";
import "./chunk-H4CHL3WR.js";
import "./chunk-UO6IBQKV.js";
import "./chunk-I2X75DZC.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import "./chunk-ITJGERHY.js";
import "./chunk-PLBJGI7B.js";
import "./chunk-KYZFWTLF.js";
import {
  LimitError,
  UnreachableError,
  UsageError
} from "./chunk-AK7WFAKL.js";
import "./chunk-BFDG7AEG.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";
import "./chunk-HGSCNH64.js";
import "./chunk-EWYGOZP5.js";
import "./chunk-DZ5XJ3T6.js";
import {
  fieldsAt,
  refOf
} from "./chunk-BVOG3BJ6.js";
import "./chunk-6E5ESL5F.js";

// src/commands/live.ts
async function renderLive(session, request) {
  const { platform, values, chartVersion } = request;
  const find = async ({ kind, namespace, name }) => {
    const found = await request.find(kind, namespace, name);
    return typeof found === "string" ? void 0 : found;
  };
  const inputs = await releaseInputs({ find, own: () => void 0, unknowns: new Unknowns() }, request.release);
  const unread = values ? void 0 : inputs.values.find((input) => input.undefined);
  if (unread)
    return { kind: "not-checked", reason: `its values in ${unread.ref.kind} ${unread.ref.name} could not be read.` };
  const { supply } = inputs;
  const pinned = supply.kind === "chart" && chartVersion ? { ...supply, spec: { ...supply.spec, version: chartVersion } } : supply;
  const render = (release2, served2) => renderRelease(session, {
    release: release2,
    inputs: { ...inputs, supply: pinned },
    platform,
    values,
    role: "head",
    upgrade: true,
    probe: false,
    holdsSecret: true,
    apis: async (chart) => served2 ? customApisAskedBy(chart) : [],
    unknownIn: () => []
  });
  const { release } = request;
  let served = false;
  let after = await render(release, served);
  if (!after.snapshot && after.chart && customApisAskedBy(after.chart).length > 0) {
    served = true;
    after = await render(release, served);
  }
  const [problem] = after.problems;
  if (problem?.rule === "patch-failed") return { kind: "failed", problem };
  const { postRenderers: _, commonMetadata: __, ...spec } = fieldsAt(release, "spec");
  const before = after.snapshot && await render({ ...release, spec }, served);
  if (!before?.snapshot || !after.snapshot)
    return { kind: "not-checked", reason: (problem ?? before?.problems[0])?.message ?? "" };
  return { kind: "rendered", before: [...before.snapshot.manifests], after: [...after.snapshot.manifests] };
}
var checkouts = /* @__PURE__ */ new WeakMap();
async function releasesInCheckout(session) {
  try {
    const repository = await session.repository();
    if (!repository.git) return /* @__PURE__ */ new Map();
    const { reader } = createRun(session, await session.config(), await homeOf(repository.git, void 0));
    const { clusters } = await discover(reader, await session.workingTree());
    const releases = await Promise.all(clusters.map((cluster) => cluster.all("HelmRelease")));
    return new Map(
      releases.flat().reverse().map((entry) => [refId(refOf(entry.object)), entry])
    );
  } catch (error) {
    if (error instanceof UsageError || error instanceof LimitError || error instanceof UnreachableError)
      return /* @__PURE__ */ new Map();
    throw error;
  }
}
async function locateLive(session, target, at) {
  const entry = (await remember(checkouts, session, () => releasesInCheckout(session))).get(refId(target));
  const place = entry && (at?.kind === "field" ? locateField(entry, at.path, at.inner) : locateField(entry, []));
  return place && { file: place.file, line: place.line };
}
export {
  locateLive,
  renderLive
};
