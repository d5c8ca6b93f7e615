import type { NetworkRuntime } from "../runtime/runtime.ts";
import { UnreachableError } from "../util/errors.ts";
import { memoize, memoized } from "../util/memoize.ts";
import { downloadFile, quoteUrl, requireShortAddress } from "./download.ts";
import { createGitCheckouts } from "./git-checkout.ts";
import { createHelmRepositories } from "./helm-repository.ts";
import { MissingError } from "./missing.ts";
import { ociLayer } from "./oci-layer.ts";
import { createRegistry } from "./registry.ts";
import type { Context, Fetched, Sources } from "./types.ts";

/** A run has one set of sources, so that it asks each question once. */
export const contextOf = memoized((runtime: NetworkRuntime): Context => ({ runtime, sources: createSources(runtime) }));

export function createSources(runtime: NetworkRuntime): Sources {
  const registry = createRegistry(runtime);
  const images = createRegistry({ ...runtime, network: { ...runtime.network, get: runtime.network.ask } });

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
    helmChart: source(createHelmRepositories(runtime, registry)),
    ociLayer: source((request) => ociLayer(registry, request)),
    gitCheckout: source(createGitCheckouts(runtime)),
    file: source((url) => downloadFile(runtime, url)),
    image: source(async ({ repository, version }): Promise<true> => {
      // A registry's 404 is the only proof, so a host that no URL can hold is no answer.
      if (!URL.canParse(`https://${repository}`)) throw new UnreachableError(`${quoteUrl(repository)} names no host.`);
      if (await images(`oci://${repository}`).has(version)) return true;
      throw new MissingError("The registry answered 404.");
    }),
  };
}
