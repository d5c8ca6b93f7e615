import { runAction } from "./github/run.ts";

const code = await runAction();
// A request that was given up on may still hold a socket open.
process.stdout.write("", () => process.exit(code));
