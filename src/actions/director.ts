// The jobs of the tab that holds the queue.
import { endDefendOnLeaving } from "./conflicts/leaving.ts";
import { keepDeletedMemos } from "./evenings/draft.ts";
import { keepStacksSetUp } from "./hands/set-up.ts";
import { stagePlaces } from "./places/stage.ts";
import { keepTime } from "./story/timekeeping.ts";

export function runTable(): void {
  keepStacksSetUp();
  keepTime();
  keepDeletedMemos();
  endDefendOnLeaving();
  stagePlaces();
}
