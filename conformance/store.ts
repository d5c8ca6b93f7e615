import { EventEmitter, once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { KubeObject } from "./objects.ts";

const base64 = (text: string): string => Buffer.from(text).toString("base64");
const decode = (text: string): string => Buffer.from(text, "base64").toString();

/** The API server keeps these keys for itself. */
const INTERNAL = /^\/registry\/(leases|masterleases|ranges|health|flowschemas|prioritylevel|apiregistration)/;

/**
 * Every object of a cluster, from one watch on etcd. Unlike watches on the API server, it needs no discovery, so it misses
 * no object of a kind that exists only for a moment.
 */
export class Store extends EventEmitter<{ put: [KubeObject]; delete: [KubeObject] }> {
  readonly #url: string;
  readonly #entries = new Map<string, { value: string; object: KubeObject }>();
  #baseline = new Map<string, string>();

  constructor(url: string) {
    super();
    this.#url = url;
  }

  async watch(): Promise<void> {
    const range = { key: base64("/registry/"), range_end: base64("/registry0") };
    const watch = request(`${this.#url}/v3/watch`, { method: "POST" }).end(JSON.stringify({ create_request: range }));
    const [response] = await once(watch, "response");
    // The stream breaks when etcd is stopped.
    const lines = createInterface(response).on("error", () => {});
    lines.on("line", (line) => {
      for (const { type, kv } of JSON.parse(line).result?.events ?? []) {
        const key = decode(kv.key);
        if (INTERNAL.test(key)) continue;
        if (type === "DELETE") {
          const entry = this.#entries.get(key);
          this.#entries.delete(key);
          if (entry) this.emit("delete", entry.object);
        } else {
          const object = JSON.parse(decode(kv.value));
          this.#entries.set(key, { value: kv.value, object });
          this.emit("put", object);
        }
      }
    });
  }

  list(kind?: string): KubeObject[] {
    return [...this.#entries.values()].map(({ object }) => object).filter((object) => !kind || object.kind === kind);
  }

  find(kind: string, namespace: string | undefined, name: string): KubeObject | undefined {
    return this.list(kind).find(({ metadata }) => metadata.name === name && metadata.namespace === namespace);
  }

  markBaseline(): void {
    this.#baseline = new Map([...this.#entries].map(([key, { value }]) => [key, value]));
  }

  /** Writes the baseline back, which is far quicker than a new API server. It repeats, as a controller may be writing. */
  async reset(): Promise<void> {
    for (;;) {
      const added = [...this.#entries.keys()].filter((key) => !this.#baseline.has(key));
      const edited = [...this.#baseline].filter(([key, value]) => this.#entries.get(key)?.value !== value);
      const success = [
        ...added.map((key) => ({ request_delete_range: { key: base64(key) } })),
        ...edited.map(([key, value]) => ({ request_put: { key: base64(key), value } })),
      ];
      if (success.length === 0) return;
      const reply = await fetch(`${this.#url}/v3/kv/txn`, { method: "POST", body: JSON.stringify({ success }) });
      const text = await reply.text();
      if (!reply.ok) throw new Error(`etcd refused the reset: ${text}`);
      await sleep(edited.length > 0 ? 2000 : 500);
    }
  }
}
