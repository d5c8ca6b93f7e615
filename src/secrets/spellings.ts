/** A password or a token, which a chart may build into something else. A longer value is a file. */
const LONGEST_CREDENTIAL = 1024;

/** The part of a shorter value that survives every alignment would match by chance. */
const SHORTEST_EMBEDDED = 8;

const base64 = (text: string): string => Buffer.from(text).toString("base64");
const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(2, "0");

/** The characters that a value alone decides in the base64 of a longer text, such as `user:password`. */
function embeddedInBase64(text: string): string[] {
  const bytes = Buffer.byteLength(text);
  if (bytes < SHORTEST_EMBEDDED) return [];
  return [0, 1, 2].map((offset) =>
    base64(" ".repeat(offset) + text).slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes) * 4) / 3)),
  );
}

/** As JSON, Go's JSON and `%q`, YAML's single quotes and Helm's schema errors write it, also inside a second string. */
function quoted(text: string): string[] {
  const json = inJson(text);
  const goJson = json.replace(/[<>&]/g, (character) => `\\u00${hex(character)}`);
  const forms = [json, goJson, text.replaceAll("'", "''"), json.replaceAll('\\"', '"').replaceAll("'", "\\'")];
  return [...forms, json.replace(/\\u00(?=[01])/g, "\\x"), ...forms.map(inJson)];
}

/** In a query, and in a path. */
function inUrl(text: string): string[] {
  const query = new URLSearchParams({ v: text }).toString().slice(2);
  const goQuery = query.replaceAll("*", "%2A").replaceAll("%7E", "~");
  const path = text.replace(/[^!-~]+|["<>`{}]/g, (part) =>
    Buffer.from(part).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
  return [query, goQuery, goQuery.replaceAll("+", "%20"), path];
}

/** The spellings of a value that no twin traces: a login, or what a chart puts into a Secret. */
export function spellingsOf(value: string): Set<string> {
  const isFile = value.length > LONGEST_CREDENTIAL;
  const inside = (text: string): string[] => [...embeddedInBase64(text), ...quoted(text), ...inUrl(text)];
  return new Set(
    [value, value.trim()].flatMap((text) => [text, base64(text), inJson(text), ...(isFile ? [] : inside(text))]),
  );
}
