// Turns the JSON Schema in the first argument's file into TypeScript types in the second's.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const [from, to] = process.argv.slice(2);

/** A reference with anything beside it would be copied under a numbered name, so it is wrapped. */
function wrapReferences(_key, value) {
  if (!value?.$ref || Object.keys(value).length === 1) return value;
  return { description: value.description, allOf: [{ $ref: value.$ref }] };
}

const types = await compile(JSON.parse(readFileSync(from, "utf8"), wrapReferences), "Protocol", {
  additionalProperties: false,
  bannerComment: "// Generated from the engine's models by `python -m toolchain types`. Do not edit.",
  maxItems: -1,
  style: { printWidth: 110 },
});
writeFileSync(to, types);
