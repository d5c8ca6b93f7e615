import { type Fields, isFields, textAt } from "../kube/object.ts";
import { toYaml } from "../yaml/parse.ts";
import { replaceSecretValues } from "./secret-values.ts";

/** A line of an object's YAML. */
export interface Line {
  text: string;
  /** What `text` hides. It is compared, so that a hidden value's change shows, and is never printed. */
  hidden: string;
  /** The map or list that holds it: `spec.containers[main]`. */
  path: string;
}

type Mask = (text: string) => string;

class Concealed {
  readonly shown: string;
  readonly original: string;

  constructor(shown: string, original: unknown) {
    this.shown = shown;
    this.original = typeof original === "string" ? original : JSON.stringify(original);
  }
}

const FIRST_KEYS = ["apiVersion", "kind", "name", "metadata"];
/** Spares most strings the YAML library. */
const PLAIN = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)(?!.*[ :](?!\w))[a-z/][\w./@,() :-]*$/i;

/** The library's patterns overflow the stack on a string of megabytes. */
const LONGEST_STYLED = 10_000;

function scalar(value: unknown): string {
  if (typeof value !== "string") return JSON.stringify(value) ?? "null";
  if (PLAIN.test(value)) return value;
  if (value.length > LONGEST_STYLED) return JSON.stringify(value);
  const yaml = toYaml(value).trimEnd();
  return yaml.includes("\n") ? JSON.stringify(value) : yaml;
}

function orderedKeys(fields: Fields): string[] {
  const keys = Object.keys(fields).sort();
  return [...FIRST_KEYS.filter((key) => keys.includes(key)), ...keys.filter((key) => !FIRST_KEYS.includes(key))];
}

/** What each line of `shown` hides of `original`. */
function hiddenParts(shown: string[], original: string[]): string[] {
  if (shown.length === original.length) return original.map((line, index) => (line === shown[index] ? "" : line));
  const [inShown, inOriginal] = [new Set(shown), new Set(original)];
  const missing = original.filter((line) => !inShown.has(line)).join("\n");
  return shown.map((line) => (inOriginal.has(line) ? "" : missing));
}

/**
 * An object as YAML for a diff: keys in one order, every string masked before it is quoted, and a string of several
 * lines always as a block, which a YAML library would not do for one that holds a tab or a carriage return.
 */
export function linesOf(object: unknown, mask: Mask): Line[] {
  const lines: Line[] = [];

  const writeScalar = (value: unknown, lead: string, indent: string, path: string, ownPath: string): void => {
    const concealed = value instanceof Concealed;
    const original = concealed ? value.original : typeof value === "string" ? value : scalar(value);
    const shown = mask(concealed ? value.shown : original);
    if (!shown.includes("\n")) {
      const same = shown === original && !concealed;
      lines.push({ text: `${lead}${scalar(same ? value : shown)}`, hidden: same ? "" : `=${original}`, path });
      return;
    }
    const [shownLines, originalLines] = [shown, original].map((text) => text.replace(/\n$/, "").split("\n"));
    const hidden = hiddenParts(shownLines as string[], originalLines as string[]);
    lines.push({ text: `${lead}${original.endsWith("\n") ? "|" : "|-"}`, hidden: "", path });
    for (const [index, line] of (shownLines as string[]).entries()) {
      lines.push({ text: `${indent}${line}`, hidden: hidden[index] as string, path: ownPath });
    }
  };

  const hasChildren = (value: unknown): boolean =>
    typeof value === "object" && value !== null && !(value instanceof Concealed) && Object.keys(value).length > 0;

  // `lead` starts the first line, and is `indent` with the dashes of the lists that open on it.
  const write = (node: unknown, lead: string, indent: string, path: string): void => {
    const deeper = `${indent}  `;
    if (Array.isArray(node)) {
      for (const [index, item] of node.entries()) {
        const start = `${index === 0 ? lead : indent}- `;
        const itemPath = `${path}[${mask(textAt(item, "name") ?? String(index))}]`;
        if (hasChildren(item)) write(item, start, deeper, itemPath);
        else writeScalar(item, start, deeper, path, itemPath);
      }
    } else if (isFields(node)) {
      for (const [index, key] of orderedKeys(node).entries()) {
        const shownKey = mask(key);
        const start = `${index === 0 ? lead : indent}${scalar(shownKey)}:`;
        const keyPath = path ? `${path}.${shownKey}` : shownKey;
        const first = lines.length;
        if (hasChildren(node[key])) {
          lines.push({ text: start, hidden: "", path });
          write(node[key], deeper, deeper, keyPath);
        } else {
          writeScalar(node[key], `${start} `, deeper, path, keyPath);
        }
        if (shownKey !== key) (lines[first] as Line).hidden += `:${key}`;
      }
    }
  };

  write(
    replaceSecretValues(object, (shown, original) => new Concealed(shown, original)),
    "",
    "",
    "",
  );
  return lines;
}
