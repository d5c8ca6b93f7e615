import { runAction } from "./github/run.ts";

// Should the run end without a result, that must not read as a pass.
process.exitCode = 1;
// A request that was given up on may still hold a socket open.
void runAction().then((code) => process.stdout.write("", () => process.exit(code)));
