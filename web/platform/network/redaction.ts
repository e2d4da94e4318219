/**
 * Blanks the API key out of a reply before the engine, which shows and saves replies, has seen it.
 *
 * In an error it is blanked at any length. Elsewhere a key that could be an ordinary word, such as "none",
 * is blanked only after "Bearer" or "API key". JSON is changed only inside its strings.
 *
 * The terminal does the same in `lanternfall/host/redaction.py`, and one test holds both to it.
 */

const BLANK = "***";
const LINE = /(?<=[\r\n])/;
const STRING = /("[^"\\]*(?:\\.[^"\\]*)*"?)/;
const NOT_SYNTAX = /[^\s{}[\],:\d.eE+-]/;
const ERROR = /^error:|"error"\s*:(?!\s*(?:null|false|""))|"(?:object|type)"\s*:\s*"error"/;
const SPOKEN = /^"(?:content|text|reasoning|reasoning_content|thinking)"$/;
const PLACEHOLDER = /^(?:(?:any|some)thing|whatever|password|placeholder)$/i;
const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
// Past this the engine refuses the reply, and so keeps none of it.
const LONGEST_LINE = 16_000_000;
const MOST_HELD = 2000;
/** A key no longer than this could be the name of a field that the engine reads. */
const LONGEST_FIELD = 20;

/** A JSON string of the model's, which may be one piece of a longer text. */
interface Spoken {
  value: string;
}

export class Redaction {
  readonly #key: string;
  readonly #unmistakable: boolean;
  readonly #inError: RegExp;
  readonly #inStory: RegExp;
  readonly #decoder = new TextDecoder();
  #failed: boolean;
  #line = "";
  #held: (string | Spoken)[] = [];

  /** `failed` says that the reply's status is an error's. */
  constructor(key: string, failed: boolean) {
    this.#key = key;
    this.#failed = failed;
    const shortest = /^\d+$/.test(key) ? 5 : /\d/.test(key) ? 4 : 8;
    this.#unmistakable = key.length >= shortest && !PLACEHOLDER.test(key);
    const forms = formsOf(key);
    const word = `(?:(?<![A-Za-z0-9])|(?<=%20))${forms}(?![A-Za-z0-9])`;
    const labelled = key.length > 2 ? `(?<=Bearer |API key:? )${word}` : "(?!)";
    this.#inError = new RegExp(key.length >= 5 ? forms : word, "g");
    this.#inStory = new RegExp(this.#unmistakable ? forms : labelled, "g");
  }

  /** What is safe to pass on. An unfinished line, or one that ends as the key starts, waits. */
  push(chunk: Uint8Array): Uint8Array {
    if (!this.#key) return chunk;
    let passed = "";
    for (const part of this.#decoder.decode(chunk, { stream: true }).split(LINE)) {
      this.#line += part;
      if (/[\r\n]$/.test(part) || this.#line.length > LONGEST_LINE) passed += this.#takeLine();
    }
    return new TextEncoder().encode(passed);
  }

  /** What was held back, once the reply has ended. */
  flush(): Uint8Array {
    return new TextEncoder().encode(this.#takeLine() + this.#release());
  }

  #takeLine(): string {
    const line = this.#line;
    this.#line = "";
    this.#failed ||= ERROR.test(line);
    const parts = line.split(STRING);
    const syntax = parts.filter((_, at) => at % 2 === 0).join("");
    if (parts.length === 1 || NOT_SYNTAX.test(syntax.replace(/^(?:data|error):|true|false|null/g, ""))) {
      this.#held.push(/^[\s{}[\],]*$/.test(line) ? line : this.#blanked(line));
      return line.includes("[DONE]") || !this.#mayGoOn() ? this.#release() : "";
    }
    const pieces = parts.map((part, at) =>
      at % 2 ? this.#string(part, parts[at - 2], parts[at + 1]) : part,
    );
    this.#held = this.#held.concat(pieces);
    this.#blankAcrossPieces();
    return pieces.some(isSpoken) && this.#mayGoOn() ? "" : this.#release();
  }

  #string(literal: string, name = "", after = ""): string | Spoken {
    if (after.trimStart().startsWith(":"))
      return this.#key.length > LONGEST_FIELD ? this.#blanked(literal) : literal;
    let value: string;
    try {
      value = JSON.parse(literal);
    } catch {
      return this.#blanked(literal);
    }
    const blanked = this.#blanked(value);
    if (value && this.#unmistakable && SPOKEN.test(name)) return { value: blanked };
    return blanked === value ? literal : JSON.stringify(blanked);
  }

  #blanked(text: string): string {
    return text.replace(this.#failed ? this.#inError : this.#inStory, BLANK);
  }

  #said(): string {
    return this.#held.map((piece) => (isSpoken(piece) ? piece.value : "")).join("");
  }

  #blankAcrossPieces() {
    const said = this.#said();
    if (!said.includes(this.#key)) return;
    for (const [at, piece] of this.#held.filter(isSpoken).entries()) {
      piece.value = at ? "" : said.replaceAll(this.#key, BLANK);
    }
  }

  /** Whether the model's text ends in a word that the next piece could make into the key. */
  #mayGoOn(): boolean {
    const said = this.#said().slice(-this.#key.length);
    const starts = [...said.matchAll(/(?<![A-Za-z0-9])./g)];
    return (
      this.#held.length < MOST_HELD && starts.some(({ index }) => this.#key.startsWith(said.slice(index)))
    );
  }

  #release(): string {
    const held = this.#held.splice(0);
    return held.map((piece) => (isSpoken(piece) ? JSON.stringify(piece.value) : piece)).join("");
  }
}

function isSpoken(piece: string | Spoken): piece is Spoken {
  return typeof piece !== "string";
}

/** A pattern for the key in Base64, or with any of its letters escaped for JSON, a URL or HTML. */
function formsOf(key: string): string {
  const encoded = [`Bearer ${key}`, key].map((text) => btoa(text).replaceAll("+", "\\+"));
  return `(?:${[...encoded, [...key].map(letterForms).join("")].join("|")})`;
}

function letterForms(letter: string): string {
  const code = letter.charCodeAt(0);
  const hexadecimal = code.toString(16).replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const named = ENTITIES[letter] ? `&${ENTITIES[letter]};|` : "";
  const plain = /[A-Za-z0-9]/.test(letter) ? letter : `\\\\{0,3}\\${letter}`;
  return `(?:${named}(?:%|\\\\{1,3}u00)${hexadecimal}|&#(?:x${hexadecimal}|0?${code});|${plain})`;
}
