import { setting } from "../../platform/storage/settings";

/** How loud ambient sound is, from 0 to 100, in every world on this site. */
export const volume = setting("sound", () => ({ level: 50, muted: false }));
