/** The browser's offer to install the site as an app. */
import { signal } from "@preact/signals";

/** Set while the browser is willing to install. An offer can be taken up only once. */
export const install = signal<(() => void) | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  install.value = () => {
    install.value = undefined;
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
  };
});
