import type { NetworkRuntime } from "../runtime/runtime.ts";
import { UnreachableError } from "../util/errors.ts";
import { memoize, once } from "../util/memoize.ts";
import { requireShortAddress } from "./download.ts";
import { MissingError } from "./missing.ts";
import type { Fetched, Sources } from "./types.ts";

/** The fetchers load on first use, which spares their cost to a run that checks nothing. */
export function createSources(runtime: NetworkRuntime): Sources {
  const registry = once(async () => (await import("./registry.ts")).createRegistry(runtime));
  const charts = once(async () =>
    (await import("./helm-repository.ts")).createHelmRepositories(runtime, await registry()),
  );
  const remotes = once(async () => (await import("./git-checkout.ts")).createGitCheckouts(runtime));

  /** Asks once a run, and turns the two expected failures into values. */
  function source<Request, Value>(
    fetch: (request: Request) => Promise<Value>,
  ): (request: Request) => Promise<Fetched<Value>> {
    const answers = new Map<string, Promise<Fetched<Value>>>();
    return (request) =>
      memoize(answers, JSON.stringify(request), async (): Promise<Fetched<Value>> => {
        try {
          requireShortAddress(JSON.stringify(request));
          await runtime.ready();
          return { kind: "found", value: await fetch(request) };
        } catch (error) {
          if (error instanceof MissingError) return error.answer;
          if (error instanceof UnreachableError) return { kind: "unreachable", reason: error.message };
          throw error;
        }
      });
  }

  return {
    helmChart: source(async (request) => (await charts())(request)),
    ociLayer: source(async (request) => (await import("./oci-layer.ts")).ociLayer(await registry(), request)),
    gitCheckout: source(async (request) => (await remotes())(request)),
    file: source(async (url) => (await import("./download.ts")).downloadFile(runtime, url)),
  };
}
