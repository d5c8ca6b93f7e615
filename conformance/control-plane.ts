import { generateKeyPairSync, randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:https";
import path from "node:path";
import { text } from "node:stream/consumers";
import { conditionOf, idOf, type KubeObject } from "./objects.ts";
import { COMPONENTS, Daemon, flagsOf, until } from "./programs.ts";
import { Store } from "./store.ts";

const USERS = ["admin", "flux-operator", ...COMPONENTS];
const CONTROLLERS = [
  "namespace,garbagecollector,serviceaccount,root-ca-cert-publisher,clusterrole-aggregation,resourcequota",
  "deployment,replicaset,statefulset,daemonset,job,pvc-protection",
].join(",");

export const pluralOf = (kind: string): string =>
  `${kind
    .toLowerCase()
    .replace(/(?<![aeiou])y$/, "ie")
    .replace(/s$/, "se")}s`;

function pathOf({ apiVersion, kind, metadata: { namespace, name } }: KubeObject): string {
  const scope = namespace ? `/namespaces/${namespace}` : "";
  return `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}${scope}/${pluralOf(kind)}/${name}`;
}

/** etcd, kube-apiserver and kube-controller-manager, on three loopback ports from `port` on. */
export class ControlPlane {
  readonly store: Store;
  readonly #folder: string;
  readonly #port: number;
  readonly #token = randomBytes(16).toString("hex");
  readonly #daemons: Daemon[] = [];
  #agent?: Agent;

  constructor(folder: string, port: number) {
    this.#folder = folder;
    this.#port = port;
    this.store = new Store(`http://127.0.0.1:${port + 1}`);
  }

  kubeconfig(user = "admin"): string {
    return path.join(this.#folder, `${user}.kubeconfig`);
  }

  async start(): Promise<void> {
    mkdirSync(this.#folder, { recursive: true });
    const file = (name: string): string => path.join(this.#folder, name);
    const launch = (name: string, flags: Record<string, unknown>): Daemon => {
      const daemon = new Daemon(name, flagsOf(flags), file(`${name}.log`));
      this.#daemons.push(daemon);
      return daemon;
    };
    const [clients, peers] = [1, 2].map((offset) => `http://127.0.0.1:${this.#port + offset}`);
    const etcd = launch("etcd", {
      "data-dir": file("etcd"),
      "listen-client-urls": clients,
      "advertise-client-urls": clients,
      "listen-peer-urls": peers,
      "initial-advertise-peer-urls": peers,
      "initial-cluster": `default=${peers}`,
      "unsafe-no-fsync": true,
      "max-txn-ops": 100_000,
      "max-request-bytes": 10_000_000,
    });
    await etcd.started(async () => etcd.log.includes("ready to serve client requests"));
    await this.store.watch();

    const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    writeFileSync(file("accounts.key"), privateKey.export({ type: "sec1", format: "pem" }));
    // An admission policy may ask who applies an object, so each controller goes by the name of its account.
    const tokens = USERS.map((user) => {
      const name = user === "admin" ? user : `system:serviceaccount:flux-system:${user}`;
      return `${this.#token}-${user},${name},${user},"system:masters,system:serviceaccounts:flux-system"\n`;
    });
    writeFileSync(file("tokens.csv"), tokens.join(""));
    await launch("kube-apiserver", {
      "etcd-servers": clients,
      "storage-media-type": "application/json",
      "cert-dir": this.#folder,
      "bind-address": "127.0.0.1",
      "advertise-address": "127.0.0.1",
      "secure-port": this.#port,
      "endpoint-reconciler-type": "none",
      "token-auth-file": file("tokens.csv"),
      "authorization-mode": "RBAC",
      "service-account-issuer": "https://issuer.test",
      "service-account-key-file": file("accounts.key"),
      "service-account-signing-key-file": file("accounts.key"),
      // A webhook in a case must not make the server open a connection, and nothing would take a taint off the node.
      "disable-admission-plugins": "MutatingAdmissionWebhook,ValidatingAdmissionWebhook,TaintNodesByCondition",
      "service-cluster-ip-range": "10.96.0.0/16",
      "allow-privileged": true,
    }).started(async () => {
      if (!this.store.find("Namespace", undefined, "default")) return false;
      this.#agent ??= new Agent({ keepAlive: true, ca: readFileSync(file("apiserver.crt")) });
      return (await this.send("GET", "/readyz")) === "ok";
    });

    const cluster = {
      server: `https://127.0.0.1:${this.#port}`,
      "certificate-authority-data": readFileSync(file("apiserver.crt"), "base64"),
    };
    for (const user of USERS) {
      const kubeconfig = {
        apiVersion: "v1",
        kind: "Config",
        "current-context": "local",
        contexts: [{ name: "local", context: { cluster: "local", user } }],
        users: [{ name: user, user: { token: `${this.#token}-${user}` } }],
        clusters: [{ name: "local", cluster }],
      };
      writeFileSync(this.kubeconfig(user), JSON.stringify(kubeconfig), { mode: 0o600 });
    }
    await launch("kube-controller-manager", {
      kubeconfig: this.kubeconfig(),
      controllers: CONTROLLERS,
      "secure-port": 0,
      "leader-elect": false,
      "kube-api-qps": 500,
      "kube-api-burst": 500,
    }).started(
      async () =>
        ["ServiceAccount", "ConfigMap"].every((kind) => this.store.list(kind).length >= 4) &&
        this.store.find("ClusterRole", undefined, "admin")?.rules?.length > 0,
    );
  }

  async stop(): Promise<void> {
    this.#agent?.destroy();
    await Promise.all(this.#daemons.map((daemon) => daemon.stop()));
  }

  /** Gives the body of the answer, and throws if the server refuses. */
  send(method: string, url: string, body?: unknown, type = "application/json"): Promise<string> {
    const headers = { authorization: `Bearer ${this.#token}-admin`, "content-type": type };
    return new Promise((resolve, reject) => {
      request(`https://127.0.0.1:${this.#port}${url}`, { method, headers, agent: this.#agent }, (response) => {
        const refused = (answer: string) => reject(new Error(`${method} ${url}: ${answer}`));
        text(response).then((response.statusCode ?? 500) < 300 ? resolve : refused, reject);
      })
        .on("error", reject)
        .end(body === undefined ? undefined : JSON.stringify(body));
    });
  }

  /** Applies as kustomize-controller, as a bootstrap does, so that a later commit can remove the fields. */
  async apply(object: KubeObject): Promise<void> {
    const url = `${pathOf(object)}?force=true&fieldManager=kustomize-controller`;
    await this.send("PATCH", url, object, "application/apply-patch+yaml");
    if (object.kind !== "CustomResourceDefinition") return;
    await until(() => {
      const live = this.store.list(object.kind).find((other) => idOf(other) === idOf(object));
      return live && conditionOf(live, "Established")?.status === "True";
    });
  }

  async delete(object: KubeObject): Promise<void> {
    await this.send("DELETE", pathOf(object));
  }

  async patch(object: KubeObject, patch: KubeObject, subresource = ""): Promise<KubeObject> {
    const url = `${pathOf(object)}${subresource}?fieldManager=conformance`;
    return JSON.parse(await this.send("PATCH", url, patch, "application/merge-patch+json"));
  }
}
