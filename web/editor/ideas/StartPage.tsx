import type { ComponentChildren } from "preact";
import { navigate } from "../../platform/router";
import { SiteNotices } from "../../player/SiteNotices";
import { useTitle } from "../../ui/behaviour/useTitle";
import { Button } from "../../ui/controls/Button";
import "./StartPage.css";

/** The frame of a screen that makes a world. */
export function StartPage({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <main class="start-page column">
      <Button
        class="start-page-back"
        size="small"
        icon="back"
        onClick={() => navigate({ screen: "library" })}
      >
        Library
      </Button>
      <h1>{title}</h1>
      <SiteNotices />
      {children}
    </main>
  );
}
