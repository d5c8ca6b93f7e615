import { type Config, createConfig, type Flags } from "../config/config.ts";
import { decodeText } from "../files/file-set.ts";
import type { Tree } from "../repo/repository.ts";

/** The config that a tree holds in `file`, if it has that file. */
export async function configAt({ files }: Tree, file: string, flags: Flags): Promise<Config | undefined> {
  if (!files.has(file)) return undefined;
  const { parseConfig } = await import("../config/parse.ts");
  return createConfig(await parseConfig(decodeText(files.read(file)), file), file, flags);
}
