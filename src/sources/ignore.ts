import type { FileSet } from "../files/file-set.ts";
import { goGlob } from "../files/go-glob.ts";
import { folderOf, isWithin, nameOf, relativeTo } from "../repo/paths.ts";

const ALWAYS_EXCLUDED = /(^|\/)(\.git\/|\.(gitignore|gitmodules|gitattributes)$)/;

const EXCLUDED_BY_DEFAULT = new RegExp(
  [
    /\.(jpe?g|gif|png|wmv|flv|tar\.gz|zip)(\/|$)/,
    /(^|\/)\.(github|circleci)\//,
    /(^|\/)(\.travis|\.gitlab-ci|appveyor|\.drone|codeship-services|codeship-steps|\.goreleaser)\.yml$/,
    /(^|\/)(cloudbuild|\.sops|\.flux)\.yaml$/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

interface Pattern {
  excludes: boolean;
  matches(path: string, isFolder: boolean): boolean;
}

const ANY_DEPTH = "**";

function nameTest(glob: string): (name: string) => boolean {
  if (!/[*?[\\]/.test(glob)) return (name) => name === glob;
  return goGlob(glob) ?? (() => false);
}

/** How many leading names of a path a pattern covers, or 0. As in Flux and unlike Git, `**` never backtracks. */
function coverageOf(pattern: string): (names: readonly string[]) => number {
  const anchored = pattern.includes("/");
  const globs = anchored ? pattern.split("/") : [ANY_DEPTH, pattern.replace(/\*+/g, "*")];
  const steps = globs.flatMap((glob, index) =>
    glob === "" || glob === ANY_DEPTH
      ? []
      : { test: glob.includes(ANY_DEPTH) ? () => false : nameTest(glob), skips: globs[index - 1] === ANY_DEPTH },
  );
  return (names) => {
    let covered = 0;
    for (const { test, skips } of steps) {
      covered = 1 + names.findIndex((name, index) => (skips ? index >= covered : index === covered) && test(name));
      if (covered === 0) break;
    }
    return covered;
  };
}

function patternsOf(text: string, folder: string): Pattern[] {
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "" && !line.startsWith("#"))
    .map((line) => {
      const written = (line.endsWith("\\ ") ? line : line.trimEnd()).replace(/^!/, "");
      const coverage = coverageOf(written.replace(/\/$/, ""));
      return {
        excludes: !line.startsWith("!"),
        matches: (path, isFolder) => {
          if (path === folder || !isWithin(path, folder)) return false;
          const names = relativeTo(folder, path).split("/");
          const covered = coverage(names);
          return covered > 0 && (isFolder || covered < names.length || !written.endsWith("/"));
        },
      };
    });
}

/** What source-controller leaves out of an artifact, given the source's `spec.ignore`. */
export function ignoreRules(files: FileSet, specIgnore: string): (path: string, isFolder: boolean) => boolean {
  const patterns = files.paths
    .filter((file) => nameOf(file) === ".sourceignore")
    .sort((a, b) => a.split("/").length - b.split("/").length)
    .flatMap((file) => patternsOf(files.read(file).toString(), folderOf(file)))
    .concat(patternsOf(specIgnore, ""));
  return (path, isFolder) => {
    const text = isFolder ? `${path}/` : path;
    if (ALWAYS_EXCLUDED.test(text)) return true;
    // Any user-supplied pattern turns the default exclusions off.
    if (patterns.length === 0) return EXCLUDED_BY_DEFAULT.test(text);
    return patterns.findLast(({ matches }) => matches(path, isFolder))?.excludes ?? false;
  };
}
