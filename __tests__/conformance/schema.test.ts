import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { kubeMinor } from "../../src/config/platform.ts";
import { servedApis } from "../../src/kube/apis.ts";
import { type ApiServer, startApiServer } from "../support/api-server.ts";
import { BACKUP_CRD, CONTAINER, VALID } from "../support/schema-objects.ts";
import { edited, schemaProblems } from "../support/schema-subjects.ts";
import { lacksTools } from "../support/tools.ts";
import { ACCEPTED, INVALID, STRICTNESS } from "./schema-rows.ts";

const MUTATIONS = Number(process.env.SCHEMA_MUTATIONS ?? 1000);
const METHODS = ["ssa", "csa", "put"];

let server: ApiServer;
let kube: number;

function collectionOf({ apiVersion, kind }): string {
  const plural = kind.toLowerCase().replace(/s$/, "se").replace(/y$/, "ie");
  const scope = VALID[kind].metadata.namespace ? "/namespaces/default" : "";
  return `${apiVersion === "v1" ? "/api" : "/apis"}/${apiVersion}${scope}/${plural}s`;
}

function named(object, name: string) {
  // A CRD under test must not meet the one that is installed.
  if (object.kind === BACKUP_CRD.kind)
    return JSON.parse(JSON.stringify(object).replaceAll("example.test", `${name}.test`));
  return object.metadata.name === "web" ? edited(object, { "metadata>name": name }) : object;
}

/** The request that Helm sends, as a dry run. Only a replace has an object to meet, which is named `stored`. */
async function serverRefusal(object, method: string): Promise<string | undefined> {
  const url = collectionOf(object);
  const itself = `${url}/${encodeURIComponent(object.metadata.name)}?dryRun=All&fieldValidation=Strict`;
  const send = {
    ssa: () => server.send("PATCH", `${itself}&fieldManager=helm&force=true`, object, "application/apply-patch+yaml"),
    csa: () => server.send("POST", `${url}?dryRun=All`, object),
    put: async () => {
      const { body } = await server.send("GET", `${url}/stored`);
      return server.send("PUT", itself, edited(object, { "metadata>resourceVersion": body.metadata?.resourceVersion }));
    },
  }[method];
  const { status, body } = await send();
  return status < 300 ? undefined : (body.message ?? body);
}

async function verdicts(kind: string, edits, method: string) {
  const object = named(edited(VALID[kind], edits), method === "put" ? "stored" : "web");
  const options = {
    ssa: {},
    csa: { spec: { install: { serverSideApply: false } } },
    put: { spec: { upgrade: { force: true, serverSideApply: "disabled" } }, base: [named(VALID[kind], "stored")] },
  }[method];
  const problems = await schemaProblems([object], { ...options, kube, crds: [BACKUP_CRD] });
  const errors = problems.filter(({ severity }) => severity === "error").map(({ message }) => message);
  return { errors, refusal: await serverRefusal(object, method) };
}

const title = (kind: string, edits): string =>
  `${kind} ${Object.entries(edits).map(([path, value]) => `${path}=${JSON.stringify(value)?.slice(0, 40)}`)}`;

function pathsIn(value, path: string[] = []): string[] {
  const children = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key].join(">"), ...pathsIn(child, [...path, key])]);
}

const ODD_VALUES = [
  undefined,
  undefined,
  null,
  null,
  "",
  "a",
  "A b",
  "8080",
  "1Gi",
  0,
  1,
  -1,
  1.5,
  70000,
  true,
  {},
  [],
];

function mutationOf(kind: string) {
  const paths = pathsIn(VALID[kind]).filter((path) => !/^(apiVersion|kind|metadata(>name(space)?)?)$/.test(path));
  const at = (path: string) => path.split(">").reduce((node, key) => node[key], VALID[kind]);
  const change = (path: string, how: number, value) => {
    if (how > 0) return { [path]: value };
    if (Array.isArray(at(path))) return { [path]: [...at(path), at(path)[0]] };
    return /\d$/.test(path) ? { [path]: value } : { [path]: undefined, [`${path}x`]: at(path) };
  };
  return fc
    .tuple(fc.constantFrom(...paths), fc.nat(4), fc.constantFrom(...ODD_VALUES), fc.constantFrom(...METHODS))
    .map(([path, how, value, method]) => ({ kind, edits: change(path, how, value), method }));
}

describe.skipIf(lacksTools("etcd", "kube-apiserver"))("against a real API server", () => {
  const kinds = Object.keys(VALID).filter((kind) => kind !== BACKUP_CRD.kind);

  beforeAll(async () => {
    server = await startApiServer();
    kube = Number.parseInt((await server.send("GET", "/version")).body.minor, 10);
    await server.send("POST", collectionOf(BACKUP_CRD), BACKUP_CRD);
    for (const object of kinds.map((kind) => named(VALID[kind], "stored"))) {
      const create = async () =>
        expect(await server.send("POST", collectionOf(object), object)).toMatchObject({ status: 201 });
      await vi.waitFor(create, { timeout: 30_000, interval: 200 });
    }
  }, 180_000);

  afterAll(() => server?.stop());

  test("the table of served APIs is what discovery lists", async () => {
    const { groups } = (await server.send("GET", "/apis")).body;
    const versions = groups.filter(({ name }) => name !== "example.test").flatMap(({ versions }) => versions);
    const listed = [];
    for (const url of ["/api/v1", ...versions.map(({ groupVersion }) => `/apis/${groupVersion}`)]) {
      const { groupVersion, resources } = (await server.send("GET", url)).body;
      const served = resources.filter(({ name }) => !name.includes("/"));
      listed.push(groupVersion, ...served.map(({ kind }) => `${groupVersion}/${kind}`));
    }
    expect(servedApis(kubeMinor(kube)).toSorted()).toEqual(listed.sort());
  });

  for (const [refusing, rows] of Object.entries(STRICTNESS)) {
    test.each(rows.map((row) => [title(...row), ...row]))(`refused by [${refusing}]: %s`, async (_, kind, edits) => {
      for (const method of METHODS) {
        const { errors, refusal } = await verdicts(kind, edits, method);
        expect(refusal !== undefined, `${method}: ${refusal}`).toBe(refusing.includes(method));
        expect(errors, `${method}: ${refusal}`).toHaveLength(refusal ? 1 : 0);
      }
    });
  }

  test.each(INVALID.map((row) => [title(...row), ...row]))("one error: %s", async (_, kind, edits) => {
    for (const method of ["ssa", "csa"]) {
      const { errors, refusal } = await verdicts(kind, edits, method);
      expect(errors, `${method}: ${refusal}`).toHaveLength(refusal ? 1 : 0);
      // Older servers leave a StatefulSet's pod spec unchecked.
      if (kube >= 34) expect(refusal, method).toMatch(/is invalid|failed to (create typed|convert)|cannot be handled/);
    }
  });

  test.each(["ssa", "put"])("a null limit is 0 under %s, and so below the request", async (method) => {
    const { errors, refusal } = await verdicts("Deployment", { [`${CONTAINER}resources>limits>cpu`]: null }, method);
    expect(refusal).toContain("limit of 0");
    expect(errors).toHaveLength(1);
  });

  const accepted = [...kinds.map((kind) => [kind, {}] as const), ...ACCEPTED];
  test.each(accepted.map(([kind, edits]) => [title(kind, edits), kind, edits]))(
    "accepted: %s",
    async (_, kind, edits) => {
      for (const method of ["ssa", "csa"]) expect(await verdicts(kind, edits, method)).toEqual({ errors: [] });
    },
  );

  test("random mutations give no false error, and few misses", { timeout: 600_000 }, async () => {
    const weighted = kinds.map((kind) => ({ arbitrary: mutationOf(kind), weight: pathsIn(VALID[kind]).length }));
    const tally = { refused: 0, missed: [], falseErrors: [] };
    for (const sample of fc.sample(fc.oneof(...weighted), { seed: 5, numRuns: MUTATIONS, unbiased: true })) {
      const { kind, edits } = sample;
      // A replace of these is refused for what it changes, which other rules judge.
      const isFrozen =
        /Job|Claim|StatefulSet|Binding|StorageClass/.test(kind) || /selector|^type/.test(Object.keys(edits)[0]);
      const method = sample.method === "put" && isFrozen ? "csa" : sample.method;
      const { errors, refusal } = await verdicts(kind, edits, method);
      if (refusal) tally.refused++;
      if (refusal && errors.length === 0) tally.missed.push(`${method} ${title(kind, edits)}: ${refusal}`);
      if (!refusal && errors.length > 0) tally.falseErrors.push(`${method} ${title(kind, edits)}: ${errors}`);
    }
    console.info(`${MUTATIONS} mutations, ${tally.refused} refused, ${tally.missed.length} of those missed`);
    if (process.env.SCHEMA_MUTATIONS) console.info(tally.missed.join("\n"));
    expect(tally.falseErrors).toEqual([]);
    expect(tally.missed.length).toBeLessThan(tally.refused / 10);
  });
});
