import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";

/** A button that asks for a file. It has no `accept`: phones grey out extensions that they do not know. */
export function FileButton({ onFile, ...button }: ButtonProps & { onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Cleared, so that choosing the same file again is a change too.
          currentTarget.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}
