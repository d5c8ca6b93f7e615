import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  Unknowns,
  createRun,
  discover
} from "./chunk-6M2KIPJR.js";
import {
  customApisAskedBy,
  renderRelease
} from "./chunk-6EBTM6UR.js";
import "./chunk-MUVO3RVS.js";
import "./chunk-3EVZ643J.js";
import {
  homeOf
} from "./chunk-OAJQAJS4.js";
import "./chunk-NKKCROAE.js";
import "./chunk-5QPWK6I3.js";
import "./chunk-7OJRIHSB.js";
import "./chunk-6YJ7XYJ5.js";
import "./chunk-VL35OESB.js";
import "./chunk-VEO5VPFG.js";
import "./chunk-DCU5ZGOV.js";
import "./chunk-MQXX2BNH.js";
import "./chunk-HGSCNH64.js";
import {
  locateField
} from "./chunk-LDNQVM3B.js";
import {
  releaseInputs
} from "./chunk-GRQJCE6L.js";
import "./chunk-HTSN27ZE.js";
import "./chunk-V5Q7FJSE.js";
import "./chunk-PJU3D5QI.js";
import "./chunk-5BDKUECV.js";
import {
  refId
} from "./chunk-2ITSXZGF.js";
import "./chunk-KTKQ6ZUH.js";
import "./chunk-BPRW2FTF.js";
import "./chunk-WG3PYWFH.js";
import "./chunk-E5HGLZT6.js";
import "./chunk-UMNIMVTR.js";
import "./chunk-TYO2CJRM.js";
import "./chunk-ITJGERHY.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import "./chunk-TM26BSKM.js";
import "./chunk-MAGNOE64.js";
import {
  LimitError,
  UnreachableError,
  UsageError
} from "./chunk-AK7WFAKL.js";
import {
  fieldsAt,
  refOf
} from "./chunk-QR6WMCBJ.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";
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
    role: request.again ? "again" : "head",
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
