// Builds dist/, or the folder given as the first argument.
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CORE_SCHEMA, load, mergeTag } from "js-yaml";
import { build } from "rolldown";

const dir = process.argv[2] ?? "dist";
rmSync(dir, { recursive: true, force: true });

/** The folder of the package that holds a module, unless the module is ours. */
const packageOf = (id = "") =>
  /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.relative(".", id).replaceAll(path.sep, "/"))?.[0];

/** The bundle has its own copies of data/ and docs/rules/, beside chunks/. */
const relocateFiles = {
  name: "relocate-files",
  transform: {
    filter: { id: /src[\\/](kube[\\/]tables|commands[\\/]explain)\.ts$/ },
    handler: (code) => code.replace('"../../data"', '"../data"').replace('"../../docs/rules"', '"../rules"'),
  },
};

/** Libraries that most runs never call. Each gets a chunk of its own, as does every library behind an import(). */
const HEAVY = /^(@azure\/storage-blob|diff|picomatch|re2js|rfc6902|semver|tunnel|undici|yaml)$/;
const nameOfPackage = (id) => packageOf(id)?.replace(/^.*node_modules\//, "") ?? "";

/** How the bundler binds such a chunk, a CommonJS library in one, and a module of Node's that is slow to load. */
const BINDINGS = [
  /^const ([\w$]+) = (require\("[^"]*\/lazy-[^"]+"\));$/gm,
  /^\t?(?:var|const) ([\w$]+) = (.*\brequire_lazy_\w+\.require_\w+\(\).*);$/gm,
  /^let (node_[\w$]+) = (require\("node:(?:https?|tls|net|dns|zlib|vm)"\));$/gm,
];

/** Each of those loads at the first use of one of its exports, so the source can import it statically. */
const loadOnFirstUse = {
  name: "load-on-first-use",
  renderChunk(code) {
    const defer = (line, name, module) => {
      // The proxy stands in only where every use reads a member.
      const isUsedWhole = new RegExp(`(?<![\\w$]|[^.]\\.)${name.replaceAll("$", "\\$")}(?![\\w$.])`).test(
        code.replaceAll(line, ""),
      );
      return isUsedWhole ? line : `var ${name} = new Proxy({}, { get: (_, key) => (${name} = ${module})[key] });`;
    };
    return BINDINGS.reduce((text, binding) => text.replace(binding, defer), code);
  },
};

// Node loads CommonJS sooner than ES modules, and loads a chunk only when the code behind an import() is needed.
const { output } = await build({
  input: ["src/cli.ts", "src/action.ts"],
  platform: "node",
  transform: { target: "node20" },
  plugins: [relocateFiles, loadOnFirstUse],
  logLevel: "warn",
  output: {
    dir,
    format: "cjs",
    strict: true,
    comments: false,
    dynamicImportInCjs: false,
    // A library's chunk is named after its package, since its own folder is often just `dist` or `lib`.
    chunkFileNames: ({ name, moduleIds }) =>
      `chunks/${name.startsWith("lazy-") ? name : path.basename(packageOf(moduleIds.at(-1)) ?? "[name]")}.js`,
    codeSplitting: {
      groups: [
        {
          debugName: "heavy",
          name: (id) => (HEAVY.test(nameOfPackage(id)) ? `lazy-${path.basename(nameOfPackage(id))}` : null),
        },
      ],
    },
  },
});

const packages = new Set(output.flatMap(({ moduleIds = [] }) => moduleIds.flatMap((id) => packageOf(id) ?? [])));
const licences = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .sort()
    .map((file) => readFileSync(path.join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
});
const tables = `The tables of APIs and schemas (Apache-2.0)

Derived, without descriptions, from the OpenAPI and discovery of kube-apiserver and from @kubernetes/client-node
(The Kubernetes Authors), the CRDs of Flux (The Flux authors), and @pulumi/kubernetes (Pulumi Corporation).`;
writeFileSync(path.join(dir, "licenses.txt"), `${[tables, ...licences].join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
cpSync("data", path.join(dir, "data"), { recursive: true });
for (const name of readdirSync("data").filter((file) => file.endsWith(".yaml"))) {
  const table = load(readFileSync(path.join("data", name), "utf8"), { schema: CORE_SCHEMA.withTags(mergeTag) });
  writeFileSync(path.join(dir, "data", name), `${JSON.stringify(table, null, 1)}\n`);
}
cpSync("docs/rules", path.join(dir, "rules"), { recursive: true, filter: (file) => !file.endsWith("README.md") });
writeFileSync(path.join(dir, "package.json"), '{ "type": "commonjs" }\n');
chmodSync(path.join(dir, "cli.js"), 0o755);
