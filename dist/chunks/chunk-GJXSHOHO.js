import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  createConfig
} from "./chunk-NKKCROAE.js";
import {
  decodeText
} from "./chunk-TFY3PG7N.js";

// src/commands/config-at.ts
async function configAt({ files }, file, flags) {
  if (!files.has(file)) return void 0;
  const { parseConfig } = await import("./parse-EH6IARNM.js");
  return createConfig(parseConfig(decodeText(files.read(file)), file), file, flags);
}

export {
  configAt
};
