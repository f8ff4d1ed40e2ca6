import { startExchange } from "#platform/exchange";
import { startMatters } from "#platform/matters";
import { runTableWith } from "#platform/scripts";
import { startSelfCheck } from "#platform/self-check";
import { initPlatform, publishApi } from "#platform/start";
import { keepSecretsInCarousel } from "#platform/turns";
import * as actions from "./actions/index.ts";
import { openBuilder, registerBuilder } from "./apps/builder/index.ts";
import { playAtTicked, registerShortcuts, useItem } from "./apps/commands/index.ts";
import { registerConditions } from "./apps/conditions/index.ts";
import { registerTracker } from "./apps/conflicts/index.ts";
import { registerConsole } from "./apps/console/index.ts";
import { openGuide, registerFirstRun, startTour } from "./apps/first-run/index.ts";
import { openChronicle, openConsole, openOpponentDialog } from "./apps/on-demand.ts";
import { openQuickStart, registerQuickStart } from "./apps/quick-start/index.ts";
import { openSafety, registerSafety } from "./apps/safety/index.ts";
import { startScenarios } from "./apps/scenarios/index.ts";
import { registerSheets } from "./apps/sheets/index.ts";
import { registerStrip } from "./apps/strip/index.ts";
import { registerCards } from "./chat/index.ts";
import { MATTERS } from "./chat/matters/index.ts";
import { giveBabeleItsMapping } from "./data/babele.ts";
import { gatherDeletedMessages } from "./data/evenings/deleted-messages.ts";
import { registerDataModels } from "./data/index.ts";
import { MIGRATIONS } from "./data/migrations.ts";
import { followClockNotes } from "./data/story/clock-note.ts";
import { registerDocumentClasses } from "./documents/index.ts";
import * as rules from "./rules/index.ts";

keepSecretsInCarousel();
giveBabeleItsMapping();

Hooks.once("init", () => {
  initPlatform(MIGRATIONS);
  registerDataModels();
  registerDocumentClasses(actions);
  registerCards();
  registerSheets();
  registerStrip();
  registerBuilder();
  registerFirstRun();
  registerQuickStart();
  registerTracker();
  registerConditions();
  registerShortcuts();
  registerConsole();
  registerSafety();
  followClockNotes();
  gatherDeletedMessages();
  runTableWith(() => import("./actions/director.ts"));
  publishApi({
    ...actions,
    ...startMatters(MATTERS),
    ...startExchange(() => import("./apps/items/exchange.ts")),
    ...startSelfCheck({ Actor: "foil", Item: "item" }),
    ...startScenarios(),
    openBuilder,
    openChronicle,
    openGuide,
    openOpponentDialog,
    openQuickStart,
    startTour,
    openConsole,
    openSafety,
    playAtTicked,
    useItem,
    rules,
  });
});
