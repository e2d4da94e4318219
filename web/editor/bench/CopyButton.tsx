import { Button } from "../../ui/controls/Button";
import { toast } from "../../ui/overlays/toast";

export function CopyButton({ label, text }: { label: string; text: string }) {
  const press = async () => {
    if (await copy(text)) toast("Copied.");
    else toast("This browser would not copy it. Select the text, and copy it yourself.", "warn");
  };
  return (
    <Button size="small" icon="copy" onClick={press}>
      {label}
    </Button>
  );
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain-http pages and most frames are denied the clipboard, but not the older command.
    const supply = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    removeEventListener("copy", supply);
    return copied;
  }
}
