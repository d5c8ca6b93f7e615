import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  specPatches
} from "./chunk-7OJRIHSB.js";
import "./chunk-MQXX2BNH.js";
import {
  fileDocuments,
  spotsUnder
} from "./chunk-BPRW2FTF.js";
import "./chunk-WG3PYWFH.js";
import {
  textOf
} from "./chunk-E5HGLZT6.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import "./chunk-TM26BSKM.js";
import "./chunk-MAGNOE64.js";
import "./chunk-AK7WFAKL.js";
import {
  textAt
} from "./chunk-QR6WMCBJ.js";
import "./chunk-7QPQH3XK.js";
import "./chunk-6E5ESL5F.js";

// src/flux/failed-operation.ts
function failedOperation({ plan, artifact, object }, reason) {
  const pointers = new Set([...reason.matchAll(/(?:path|key|value):? ['"]?(\/[^\s'":]*)/g)].map(([, path]) => path));
  const fits = ({ value }) => pointers.has(textAt(value, "path")) && new RegExp(`\\b${/^\w+$/.exec(textAt(value, "op") ?? "")}`).test(reason);
  const operationsIn = (content) => (textOf(content).includes("op") ? fileDocuments(content) : []).flatMap((document) => {
    const root = document.root();
    return root ? [...spotsUnder(root)].filter(fits) : [];
  });
  const inFiles = [...plan.closure.files].flatMap(([path, role]) => {
    const file = artifact.repoPath(path);
    if (file === void 0 || !["patch", "plugin", "kustomization"].includes(role)) return [];
    return operationsIn(artifact.files.read(path)).map((spot) => ({
      kind: "file",
      file,
      line: spot.children.get("op")?.line
    }));
  });
  const inSpec = specPatches(object).flatMap(
    (patch, index) => operationsIn(Buffer.from(textAt(patch, "patch") ?? "")).map(
      (spot) => ({ kind: "field", path: ["spec", "patches", index, "patch"], inner: [...spot.path, "op"] })
    )
  );
  const places = [...inFiles, ...inSpec];
  return places.length === 1 ? places[0] : void 0;
}
export {
  failedOperation
};
