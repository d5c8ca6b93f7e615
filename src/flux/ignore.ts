import ignore from "ignore";
import { textOf } from "../repo/content.ts";
import { folderOf, isWithin, nameOf, relativeTo } from "../repo/paths.ts";
import { type FileSet, lazyFileSet } from "../tools/file-set.ts";

const ALWAYS_EXCLUDED = /(^|\/)(\.git\/|\.(gitignore|gitmodules|gitattributes)$)/;

const EXCLUDED_BY_DEFAULT = new RegExp(
  [
    /\.(jpe?g|gif|png|wmv|flv|tar\.gz|zip)$/,
    /(^|\/)\.(github|circleci)\//,
    /(^|\/)(\.travis|\.gitlab-ci|appveyor|\.drone|codeship-services|codeship-steps|\.goreleaser)\.yml$/,
    /(^|\/)(cloudbuild|\.sops|\.flux)\.yaml$/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

interface Pattern {
  excludes: boolean;
  matches(file: string): boolean;
}

// One matcher a pattern, because Flux lets a later pattern bring back a file below an excluded folder, and Git does not.
function patternsOf(text: string, folder: string): Pattern[] {
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "" && !line.startsWith("#"))
    .map((line) => {
      const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(line.replace(/^!/, ""));
      return {
        excludes: !line.startsWith("!"),
        matches: (file) => isWithin(file, folder) && matcher.ignores(relativeTo(folder, file)),
      };
    });
}

/** What source-controller puts in an artifact, given the source's `spec.ignore`. */
export function withoutIgnored(files: FileSet, specIgnore = ""): FileSet {
  const patterns = files.paths
    .filter((file) => nameOf(file) === ".sourceignore")
    .sort((a, b) => a.split("/").length - b.split("/").length)
    .flatMap((file) => patternsOf(textOf(files.read(file)), folderOf(file)))
    .concat(patternsOf(specIgnore, ""));
  // One pattern of the user's turns every default exclusion off.
  const excluded = (file: string): boolean =>
    patterns.length === 0
      ? EXCLUDED_BY_DEFAULT.test(file)
      : (patterns.findLast(({ matches }) => matches(file))?.excludes ?? false);
  return lazyFileSet(
    files.paths.filter((file) => !ALWAYS_EXCLUDED.test(file) && !excluded(file)),
    files.read,
  );
}
