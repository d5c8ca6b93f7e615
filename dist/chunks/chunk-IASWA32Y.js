import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/findings/report.ts
var EXIT_CODES = { pass: 0, fail: 1, incomplete: 2 };
function describeRef({ kind, namespace, name }) {
  return namespace ? `${kind} ${namespace}/${name}` : `${kind} ${name}`;
}
function refId({ kind, namespace, name }) {
  return `${kind}/${namespace}/${name}`;
}

export {
  EXIT_CODES,
  describeRef,
  refId
};
