/** Finding one's way about a conversation in a draft. */
import { type Data, type Path, rowsAt } from "../../draft/data";

/** Every reply under a part, each before its own. */
export function repliesBelow(part: Data): Data[] {
  return rowsAt(part, ["replies"]).flatMap((reply) => [reply, ...repliesBelow(reply)]);
}

/** The topic, action or person that a reply's conversation starts from. */
export function startOf(path: Path): Path {
  const first = path.indexOf("replies");
  return first < 0 ? path : path.slice(0, first);
}
