import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { shellWords } from "../shell.ts";
import type { Traffic } from "./charts.ts";
import type { Origins } from "./serve.ts";

export interface Hosts extends Origins {
  /** What the chart hosts have sent so far. */
  traffic(): Promise<Traffic>;
  /** Starts them again on the same ports, which the fleets name. */
  commandLine: string;
  stop(): void;
}

const SCRIPT = fileURLToPath(new URL("serve.ts", import.meta.url));

export async function startHosts(folder: string): Promise<Hosts> {
  const child = fork(SCRIPT, [folder], { stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const origins: Origins = await new Promise((resolve, reject) => {
    child.stdout?.once("data", (line) => resolve(JSON.parse(String(line))));
    child.once("exit", () => reject(new Error("The hosts did not start.")));
  });
  const ports = Object.values(origins).map((origin) => new URL(origin).port);
  return {
    ...origins,
    async traffic(): Promise<Traffic> {
      child.send("traffic");
      return (await once(child, "message"))[0];
    },
    commandLine: shellWords("npx", "tsx", SCRIPT, folder, ...ports),
    stop: () => void child.kill(),
  };
}
