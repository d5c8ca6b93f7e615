import type { ToolStore } from "../runtime/pinned-tool.ts";

/** What the CLI's flags and the action's inputs have in common. */
export interface Options {
  cwd: string;
  config?: string;
  clusters: string[];
  /** `URL` or `URL#REF` of the repository whose tenant this one is. */
  fleet?: string;
  kubeVersion?: string;
  fluxVersion?: string;
  /** `HOST=ORIGIN` */
  mirrors: string[];
  /** `HOST=USER:PASSWORD` */
  credentials: string[];
  env: NodeJS.ProcessEnv;
  toolStore?: ToolStore;
  github?: { serverUrl: string; token: string };
  progress?: (text: string) => void;
}
