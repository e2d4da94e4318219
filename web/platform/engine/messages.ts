/** Names for the protocol's unions, which a JSON Schema leaves nameless. */
import type { Resume, Start, Step } from "../../generated/protocol";

export type Call = Start["call"];
export type Answer = Resume["answer"];
export type Need = NonNullable<Step["need"]>;
export type Result = NonNullable<Step["result"]>;
export type Update = Step["updates"][number];
