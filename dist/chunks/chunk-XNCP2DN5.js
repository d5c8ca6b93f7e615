import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/tools/digest.ts
import { createHash } from "node:crypto";
function sha256(content) {
  return createHash("sha256").update(content).digest("hex");
}
function digestOf(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex");
}

export {
  sha256,
  digestOf
};
