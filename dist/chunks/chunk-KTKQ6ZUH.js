import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/tools/go-glob.ts
var PART = /\*+|\?|\[(\^?)((?:(?:\\.|[^\\\]-])(?:-(?:\\.|[^\\\]-]))?)+)\]|\\(.)|([^[\\])/suy;
var RANGE = /\\?(.)(?:-\\?(.))?/gsu;
var codeOf = (character) => character.codePointAt(0);
function classOf(body, negated) {
  const ranges = [...body.matchAll(RANGE)].map(([, low = "", high = low]) => [codeOf(low), codeOf(high)]);
  return (character) => ranges.some(([low, high]) => low <= codeOf(character) && codeOf(character) <= high) !== negated;
}
function goGlob(pattern, separator) {
  const parts = [];
  for (PART.lastIndex = 0; PART.lastIndex < pattern.length; ) {
    const match = PART.exec(pattern);
    if (!match) return void 0;
    const [text, negated, body, escaped, plain] = match;
    if (text.startsWith("*")) parts.push("*");
    else if (text === "?") parts.push((character) => character !== separator);
    else if (body) parts.push(classOf(body, negated === "^"));
    else parts.push((character) => character === (escaped ?? plain));
  }
  return (name) => matches(parts, [...name], separator);
}
function matches(parts, name, separator) {
  let star;
  let next = 0;
  for (let at = 0; at < name.length; ) {
    const part = parts[next];
    if (part === "*") {
      star = { next: ++next, end: at };
    } else if (part?.(name[at])) {
      next++;
      at++;
    } else if (star && name[star.end] !== separator) {
      next = star.next;
      at = ++star.end;
    } else {
      return false;
    }
  }
  return parts.slice(next).every((part) => part === "*");
}

export {
  goGlob
};
