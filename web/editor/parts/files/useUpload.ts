import { useState } from "preact/hooks";
import { messageOf } from "../../../ui/overlays/toast";
import { useDraft } from "../../draft/useDraft";
import { fitPicture } from "./scaling";

/** Anything larger is refused unread, since reading it could take all of a phone's memory. */
const MOST_MEGABYTES = 64;

/** Takes a chosen or dropped file into the draft, and gives its path to `use`. Spread `zone` on the drop target. */
export function useUpload(kind: "picture" | "sound", use: (path: string) => unknown) {
  const draft = useDraft();
  const [state, setState] = useState<{ busy?: boolean; over?: boolean; failure?: string }>({});
  const take = async (file: File) => {
    setState({ busy: true });
    try {
      if (file.size > MOST_MEGABYTES * 1024 * 1024) {
        throw new Error(`“${file.name}” is over ${MOST_MEGABYTES} MB, which is too large to open.`);
      }
      const content = kind === "picture" ? await fitPicture(file) : file;
      await use(await draft.addAsset(file.name, new Uint8Array(await content.arrayBuffer()), kind));
      setState({});
    } catch (error) {
      setState({ failure: messageOf(error) });
    }
  };
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (draft.readOnly.value || state.busy) return;
    const file = event.type === "drop" ? event.dataTransfer.files[0] : undefined;
    if (file) void take(file);
    else setState({ ...state, over: event.type === "dragover" });
  };
  const zone = {
    "data-takes-files": true,
    "data-over": state.over,
    onDragOver: onDrag,
    onDragLeave: onDrag,
    onDrop: onDrag,
  };
  return { take, zone, busy: state.busy ?? false, failure: state.failure, forget: () => setState({}) };
}
