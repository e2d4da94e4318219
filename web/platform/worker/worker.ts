// The module worker that holds Python. One script does both jobs, so that Pyodide is downloaded once.
import { answerCalls } from "./answering";
import { MAKER } from "./messages";
import { makeSnapshot } from "./snapshot";

if (self.name.startsWith(MAKER)) void makeSnapshot(self.name.slice(MAKER.length));
else answerCalls(self.name);
