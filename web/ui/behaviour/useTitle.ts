import { useEffect } from "preact/hooks";

const SITE_TITLE = document.title;

/** Names the tab after the screen, for as long as the screen is shown. */
export function useTitle(title: string | undefined) {
  useEffect(() => {
    document.title = title && title !== SITE_TITLE ? `${title} · ${SITE_TITLE}` : SITE_TITLE;
    return () => {
      document.title = SITE_TITLE;
    };
  }, [title]);
}
