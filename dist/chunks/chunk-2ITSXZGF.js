import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/findings/report.ts
var EXIT_CODES = { pass: 0, fail: 1, incomplete: 2 };
function describeRef({ kind, namespace, name }) {
  return namespace ? `${kind} ${namespace}/${name}` : `${kind} ${name}`;
}
function refId({ kind, namespace, name }) {
  return `${kind}/${namespace}/${name}`;
}

// src/findings/secret-forms.ts
var LONGEST_CREDENTIAL = 1024;
var SHORTEST_EMBEDDED = 8;
var base64 = (text) => Buffer.from(text).toString("base64");
var inJson = (text) => JSON.stringify(text).slice(1, -1);
var hex = (character) => character.charCodeAt(0).toString(16).padStart(2, "0");
function embeddedInBase64(text) {
  const bytes = Buffer.byteLength(text);
  if (bytes < SHORTEST_EMBEDDED) return [];
  return [0, 1, 2].map(
    (offset) => base64(" ".repeat(offset) + text).slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes) * 4 / 3))
  );
}
function quoted(text) {
  const json = inJson(text);
  const goJson = json.replace(/[<>&]/g, (character) => `\\u00${hex(character)}`);
  const forms = [json, goJson, text.replaceAll("'", "''"), json.replaceAll('\\"', '"').replaceAll("'", "\\'")];
  return [...forms, json.replace(/\\u00(?=[01])/g, "\\x"), ...forms.map(inJson)];
}
function inUrl(text) {
  const query = new URLSearchParams({ v: text }).toString().slice(2);
  const goQuery = query.replaceAll("*", "%2A").replaceAll("%7E", "~");
  const path = text.replace(
    /[^!-~]+|["<>`{}]/g,
    (part) => Buffer.from(part).toString("hex").toUpperCase().replace(/../g, "%$&")
  );
  return [query, goQuery, goQuery.replaceAll("+", "%20"), path];
}
function formsOf(value) {
  const line = value.replaceAll("\n", "");
  const texts = /* @__PURE__ */ new Set([value, value.trim(), line]);
  const changed = [line.toLowerCase(), line.toUpperCase(), line.replace(".", "-"), line.replaceAll(".", "-")];
  if (line.length >= SHORTEST_EMBEDDED && line.length <= LONGEST_CREDENTIAL && /[^a-z]/i.test(line))
    for (const text of changed) texts.add(text);
  return new Set(
    [...texts].flatMap(
      (text) => text.length > LONGEST_CREDENTIAL ? [text, base64(text), inJson(text)] : [text, base64(text), ...embeddedInBase64(text), ...quoted(text), ...inUrl(text)]
    )
  );
}

// src/findings/secrets.ts
var MASK = "***";
var MASKED_ANYWHERE_FROM = 6;
var PLAIN_WORD = /^[A-Za-z][a-z]{0,9}$/;
var LONGEST_WORD = 16;
var PIECE_LENGTH = 64;
var URL_PASSWORD = /(?<=:\/\/)([^\s:/@"']{0,256}:)(?!%[sv]@)[^\s/@${<"'][^\s/@"']{0,255}(?=@[\w[$*{])/g;
var CUT_BY_GO = /`[^`\n]{7}\.\.\.`/g;
var WORD_CHARACTER = /[\p{L}\p{N}]/u;
var isLetter = (character) => /[a-z]/i.test(character ?? "");
var isWordCharacter = (character) => WORD_CHARACTER.test(character ?? "");
function hashAt(text, start) {
  let hash = 0;
  for (let at = start; at < start + MASKED_ANYWHERE_FROM; at++) hash = hash * 31 + text.charCodeAt(at) & 33554431;
  return hash;
}
function hide(text, endOfMatch) {
  let masked = "";
  let hiddenTo = 0;
  for (let start = 0; start < text.length; start++) {
    const end = endOfMatch(start);
    if (end <= hiddenTo) continue;
    if (start > hiddenTo || hiddenTo === 0) masked += text.slice(hiddenTo, start) + MASK;
    hiddenTo = end;
  }
  return masked + text.slice(hiddenTo);
}
var Secrets = class {
  #added = /* @__PURE__ */ new Set();
  #public = /* @__PURE__ */ new Set();
  #privateNames = /* @__PURE__ */ new Set();
  /** Indexed on first need, since most runs print next to nothing. */
  #waiting = [];
  #pieces = /* @__PURE__ */ new Set();
  /** The lengths of the pieces that start alike. */
  #lengths = /* @__PURE__ */ new Map();
  /** Masked only inside a quotation. */
  #words = /* @__PURE__ */ new Set();
  /** Registers a value, and the encodings in which a chart or a tool may quote it. */
  add(value) {
    if (this.#added.has(value) || value.trim() === "") return;
    this.#added.add(value);
    this.#waiting.push(value);
  }
  /** Registers a value that is more likely a setting than a credential, such as `default`. */
  addWord(word) {
    if (WORD_CHARACTER.test(word)) this.#words.add(word);
  }
  /** A name that the report prints anyway, even if a Secret happens to hold the same word. */
  allow(name) {
    if (!this.#privateNames.has(name)) this.#public.add(name);
  }
  /** A name into which a Secret's value was substituted. */
  forbid(name) {
    this.#privateNames.add(name);
    this.#public.delete(name);
  }
  maskName(name) {
    return this.#privateNames.has(name) ? this.mask(name) : name;
  }
  /** For any text that leaves the program. */
  mask(text) {
    for (const value of this.#waiting.splice(0)) for (const form of formsOf(value)) this.#index(form);
    const masked = this.#pieces.size > 0 ? this.#maskPieces(text) : text;
    return masked.includes("@") ? masked.replace(URL_PASSWORD, `$1${MASK}`) : masked;
  }
  /** For a tool's words or a quoted value: also masks short values where they stand alone, and values cut short. */
  maskQuoted(text) {
    const masked = this.mask(text).replace(CUT_BY_GO, (cut) => this.#lengths.has(hashAt(cut, 1)) ? MASK : cut);
    if (this.#words.size === 0) return masked;
    return hide(masked, (start) => {
      if (isWordCharacter(masked[start - 1])) return 0;
      for (let end = Math.min(masked.length, start + LONGEST_WORD); end > start; end--)
        if (!isWordCharacter(masked[end]) && this.#isSecret(this.#words, masked.slice(start, end))) return end;
      return 0;
    });
  }
  #index(form) {
    if (form.length < MASKED_ANYWHERE_FROM) {
      this.addWord(form);
      return;
    }
    for (let start = 0; start < form.length; start += PIECE_LENGTH) {
      const piece = start + PIECE_LENGTH > form.length ? form.slice(-PIECE_LENGTH) : form.substr(start, PIECE_LENGTH);
      const lengths = this.#lengths.get(hashAt(piece, 0));
      if (!lengths) this.#lengths.set(hashAt(piece, 0), [piece.length]);
      else if (!lengths.includes(piece.length)) lengths.push(piece.length);
      this.#pieces.add(piece);
    }
  }
  #isSecret(among, text) {
    return among.has(text) && !this.#public.has(text);
  }
  #maskPieces(text) {
    return hide(text, (start) => {
      const lengths = this.#lengths.get(hashAt(text, start));
      if (!lengths) return 0;
      let longest = 0;
      for (const length of lengths) {
        const piece = text.slice(start, start + length);
        if (piece.length <= longest || !this.#isSecret(this.#pieces, piece)) continue;
        const glued = isLetter(text[start - 1]) && text[start - 2] !== "\\" || isLetter(text[start + piece.length]);
        if (!(glued && PLAIN_WORD.test(piece))) longest = piece.length;
      }
      return longest && start + longest;
    });
  }
};

export {
  EXIT_CODES,
  describeRef,
  refId,
  LONGEST_WORD,
  Secrets
};
