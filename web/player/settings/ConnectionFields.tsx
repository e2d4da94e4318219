import { useEffect, useId } from "preact/hooks";
import type { BookkeepingReport, Preset } from "../../generated/protocol";
import { chosenStoryteller, storyteller } from "../../platform/engine/storyteller";
import { originOf } from "../../platform/network/address";
import { signIn } from "../../platform/network/signIn";
import { Button } from "../../ui/controls/Button";
import { SelectField } from "../../ui/controls/SelectField";
import { TextField } from "../../ui/controls/TextField";
import { Progress } from "../../ui/display/Progress";
import { costOf } from "../inspector/describeUsage";
import { CheckReport } from "./CheckReport";
import { KeyFields } from "./KeyFields";
import { SignIn } from "./SignIn";
import { useConnectionCheck } from "./useConnectionCheck";
import "./ConnectionFields.css";

const WAITS = {
  list_models: "Asking for its models…",
  test_connection: "Waiting for the model to answer…",
  test_bookkeeping: "Trying how well it keeps the books…",
};
const TONES = { good: "good", fair: "neutral", poor: "warn", untried: "bad" } as const;

/** Where the model is, which one, and whether it answers. */
export function ConnectionFields({ preset }: { preset: Preset }) {
  const id = useId();
  const { base_url = "", model = "" } = storyteller.current.value;
  const origin = originOf(chosenStoryteller().base_url);
  const { running, report, books, models, start, reset } = useConnectionCheck();
  const change: typeof storyteller.change = (changes) => {
    reset();
    storyteller.change(changes);
  };
  const signedIn = preset.signs_in && signIn.value?.stage === "done";
  useEffect(() => {
    if (signedIn && !model) void start("list_models");
  }, [signedIn]);
  const listed = models.map((entry) => ({ value: entry.id, label: entry.name }));

  return (
    <>
      <TextField
        label="Server address"
        kind="code"
        value={base_url}
        list={`${id}-addresses`}
        maxLength={2000}
        placeholder={preset.base_url || "https://example.com/v1"}
        error={
          base_url.trim().length > 8 && !origin
            ? "That is not a web address. It should start with http:// or https://."
            : undefined
        }
        onValue={(value) => change({ base_url: value })}
      />
      <datalist id={`${id}-addresses`}>
        {[preset.base_url, ...(preset.other_urls ?? [])].filter(Boolean).map((address) => (
          <option key={address} value={address} />
        ))}
      </datalist>
      {preset.signs_in && origin && <SignIn preset={preset} origin={origin} />}
      {preset.key !== "none" && (
        <KeyFields origin={origin} optional={preset.key === "optional"} onChange={reset} />
      )}
      <div class="connection-model">
        <TextField
          label="Model"
          kind="code"
          value={model}
          maxLength={300}
          placeholder="Its name"
          onValue={(value) => change({ model: value })}
        />
        <Button icon="list" disabled={!origin} onClick={() => start("list_models")}>
          List models
        </Button>
      </div>
      {listed.length > 1 && (
        <SelectField
          label="On this server"
          value={listed.some(({ value }) => value === model) ? model : ""}
          options={[{ value: "", label: `Choose one of ${listed.length}…` }, ...listed]}
          onValue={(value) => value && change({ model: value })}
        />
      )}
      <div class="cluster">
        <Button icon="spark" disabled={!origin} onClick={() => start("test_connection")}>
          Test connection
        </Button>
        {running && (
          <Button variant="quiet" onClick={reset}>
            Cancel
          </Button>
        )}
      </div>
      {report && <CheckReport tone={report.ok ? "good" : "bad"} {...report} />}
      {running && <Progress label={WAITS[running]} />}
      {books && <CheckReport tone={TONES[books.grade]} message={books.message} advice={withCost(books)} />}
    </>
  );
}

function withCost({ advice = [], usage }: BookkeepingReport): string[] {
  const cost = usage && costOf(usage);
  return cost ? [...advice, `The five cases cost ${cost}.`] : advice;
}
