import type { ObjectiveView } from "../../generated/protocol";
import { EmptyState } from "../../ui/display/EmptyState";
import { Icon, type IconName } from "../../ui/display/Icon";
import { Section } from "../../ui/display/Section";
import { usePlay } from "../play/usePlay";
import { QuestTerms } from "./QuestTerms";
import "./JournalTab.css";

const GROUPS: { status: ObjectiveView["status"]; title: string; icon: IconName; tone: string }[] = [
  { status: "open", title: "To do", icon: "circle", tone: "accent" },
  { status: "complete", title: "Done", icon: "check", tone: "good" },
  { status: "failed", title: "Failed", icon: "close", tone: "bad" },
];

/** The author's objectives, and the quests that the story has made. */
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
                {listed.map((objective) => (
                  <li key={objective.addition ?? objective.name} class="objective" data-tone={tone}>
                    <Icon name={icon} />
                    <div class="grow" dir="auto">
                      <strong>{objective.name}</strong>
                      {objective.description && <p class="muted">{objective.description}</p>}
                      {objective.time_left && <p class="small-note">{objective.time_left}</p>}
                      {objective.addition && <QuestTerms quest={objective} />}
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
