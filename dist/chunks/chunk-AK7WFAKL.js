import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/findings/errors.ts
var UsageError = class extends Error {
};
var LimitError = class extends Error {
};
var UnreachableError = class extends Error {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  UsageError,
  LimitError,
  UnreachableError,
  messageOf
};
