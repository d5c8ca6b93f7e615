import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";

// src/sources/address-limit.ts
function requireShortAddress(text) {
  if (text.length > LIMITS.addressLength)
    throw new LimitError(`The address of a source is past the limit of ${LIMITS.addressLength} characters.`);
}

export {
  requireShortAddress
};
