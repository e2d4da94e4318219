import type { ObjectiveView } from "../../generated/protocol";
import { EmptyState } from "../../ui/display/EmptyState";
import { Icon, type IconName } from "../../ui/display/Icon";
import { Section } from "../../ui/display/Section";
import { usePlay } from "../play/usePlay";
import "./JournalTab.css";

const GROUPS: { status: ObjectiveView["status"]; title: string; icon: IconName; tone: string }[] = [
  { status: "open", title: "To do", icon: "circle", tone: "accent" },
  { status: "complete", title: "Done", icon: "check", tone: "good" },
  { status: "failed", title: "Failed", icon: "close", tone: "bad" },
];

/** The journey's objectives. */
export function JournalTab() {
  const { objectives } = usePlay().view;
  if (objectives.length === 0) {
    return (
      <EmptyState icon="flag" title="Nothing to do yet">
        Look around and talk to people. Whatever you take on is noted here.
      </EmptyState>
    );
  }
  return (
    <>
      {GROUPS.map(({ status, title, icon, tone }) => {
        const listed = objectives.filter((objective) => objective.status === status);
        return (
          listed.length > 0 && (
            <Section key={status} title={title}>
              <ul class="bare-list">
                {listed.map(({ name, description }) => (
                  <li key={name} class="objective" data-tone={tone}>
                    <Icon name={icon} />
                    <div class="grow" dir="auto">
                      <strong>{name}</strong>
                      {description && <p class="muted">{description}</p>}
                    </div>
                  </li>
                ))}
              </ul>
            </Section>
          )
        );
      })}
    </>
  );
}
