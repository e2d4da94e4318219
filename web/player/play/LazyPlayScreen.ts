import { lazy } from "../../ui/behaviour/lazy";

export const LazyPlayScreen = lazy(async () => (await import("./PlayScreen")).PlayScreen);
