import { EmptyState } from "../../../ui/display/EmptyState";

export function BadInvitation({ problem }: { problem: string }) {
  return (
    <main>
      <EmptyState wholePage icon="people" title="This invitation cannot be used">
        {problem}
      </EmptyState>
    </main>
  );
}
