/**
 * Runs in a page. Each move is named for a function of the API, and gives its arguments. It is not possible while it
 * gives nothing, or an argument that is undefined.
 */
export async function installLocusGame() {
  const { api } = game.system;
  const { ATTRIBUTES, DIFFICULTIES, SEVERITIES } = api.rules;
  const conditions = game.settings.get("locus", "conditions");
  const monster = game.actors.find(({ type }) => type === "monster");
  const characters = game.actors.filter(({ type }) => type === "character");
  const prize = await Item.create({ name: "Lantern", type: "item", system: { durability: 2 } });
  await monster.update({ ownership: { default: 1 } });
  for (const character of characters) {
    await character.update({ system: { experience: 20 } });
    for (const item of character.gear) await item.update({ system: { durability: 2 } });
  }
  for (const hurt of [characters[0], characters[2]]) {
    await hurt.update({ system: { injuries: ["first", "second"].map((id) => ({ id, severity: "grievous" })) } });
  }
  await characters[1].update({ system: { builder: { step: "review", accepted: false } } });
  const DRAWS = ["draw", "dealHour", "joinStory", "judgeDeed", "sendVisions", "fireCue"];

  function surroundings({ any, pick, chance }) {
    const own = pick(characters);
    const other = any(characters.filter((each) => each !== own));
    const story = game.settings.get("locus", "storiesEnded");
    const cards = game.messages.filter(
      (message) => !undoHistory.isUndone(message) && message.flags.locus?.story === story,
    );
    const card = (type, test = () => true) =>
      any(cards.filter((each) => (!type || each.type === type) && test(each.system)).slice(-2));
    const owing = card("", ({ dues }) => dues?.some(({ state }) => state === "waiting"));
    const side = (test) => {
      const contest = card("contest", ({ sides, held }) => !held && sides.some(test));
      return [contest, contest && fromUuidSync(any(contest.system.sides.filter(test)).roller.actor)];
    };
    return {
      ...{ own, other, card, owing, side },
      someone: chance(0.8) ? own : monster,
      due: any(owing?.system.dues.filter(({ state }) => state === "waiting") ?? [])?.id,
      gear: pick(own.gear),
      injury: any(own.system.injuries)?.id,
      fight: game.combats.contents[0],
      underWay: game.combats.find(({ started }) => started),
      roll: {
        attribute: any(ATTRIBUTES),
        difficulty: any(DIFFICULTIES),
        audience: chance(0.85) ? "table" : "director",
      },
    };
  }

  const mourned = () =>
    characters.find(({ system }) => system.farewell.open && system.inStory && system.deathAnnounced);
  const isReady = ({ isDead, system }) => !isDead && !system.builder.step;
  const offer = () => game.settings.get("locus", "offer");
  const locus = game.actors.getName("The night crossing");
  const anyPlace = ({ any }) => any(locus.items.filter(({ type }) => type === "place"));
  const progress = () => game.settings.get("locus", "progress");
  const lying = () =>
    Object.keys(progress()).flatMap((key) => /^(?:left|planted):(.*)/.exec(key)?.[1].replaceAll("/", ".") ?? []);
  const steps = {
    vision: { sort: 0, kind: "vision", text: "{name} sees {haunt}.", draw: true },
    condition: { sort: 1, kind: "condition", link: conditions[0].id },
    item: { sort: 2, kind: "item", link: "demoItemPassKey0" },
  };
  const system = { steps, trigger: { measure: "hand", count: 2 } };
  const [triggered] = await locus.createEmbeddedDocuments("Item", [{ name: "A full hand", type: "cue", system }]);
  const cues = [...locus.items, ...monster.items].filter(({ type }) => type === "cue");
  const anyClue = ({ any }) => any(locus.items.filter(({ type }) => type === "clue"));
  const knowing = (shelf) => characters.filter(({ system }) => Object.values(system[shelf]).some(Boolean));
  /** Someone who has a clue, and its key. */
  const finder = ({ any }) => {
    const own = any(knowing("clues"));
    return [own, own && any(Object.keys(own.system.clues).filter((key) => own.system.clues[key]))];
  };
  const isOpen = ({ state }) => state === "open";
  const isDecided = ({ sides }) => sides.every(({ accepted }) => accepted);
  const hasDice = ({ accepted, roller }) => !accepted && roller.dice.length > 0;
  // prettier-ignore
  const moves = {
    accept: (g) => [g.card("check", isOpen)],
    acceptCharacter: () => [characters.find(({ system }) => system.builder.step)],
    announceDeath: () => [game.actors.find(({ isDead, system }) => isDead && !system.deathAnnounced)],
    answer: (g) => [g.owing, { due: g.due }],
    attack: (g) => g.chance(0.5) ? [monster, { against: g.own, audience: "table" }] : [g.own, { against: g.chance(0.5) ? monster : g.other, item: g.gear?.id, audience: g.roll.audience }],
    awardExperience: (g) => [{ points: 1, actors: g.chance(0.5) ? [g.own] : undefined }],
    beginConflict: (g) => !g.underWay && [g.fight],
    buyItem: (g) => [g.own, { name: "Rope", quality: 1 }],
    buySkill: (g) => [g.own, { name: "Stitching", type: "trained", firstAid: true }],
    calm: (g) => (g.chance(0.5) ? [[g.own]] : []),
    castRoles: (g) => [{ carer: g.chance(0.8) ? g.own : null }],
    check: (g) => [g.own, { ...g.roll, kind: g.any(["outcome", "untrained", "stress", "move"]), item: g.chance(0.6) ? g.gear?.id : undefined }],
    claimDeed: (g) => [g.own, { deed: g.any(["ownVirtue", "otherVirtue", "vice"]) }],
    configureConditions: (g) => g.chance(0.4) && [conditions.filter(() => g.chance(0.8))],
    contest: (g) => [g.own, { ...g.roll, against: g.other }],
    dealHour: () => [],
    declineDiscard: () => [characters.find(({ system }) => system.discards.length > 0)],
    defend: (g) => g.fight && [g.someone],
    describePlace: (g) => [anyPlace(g), g.chance(0.7) ? [g.own] : [g.own, g.other]],
    discard: (g) => [g.own, g.any(game.cards.get(g.own.id).cards.contents)?.id],
    disguise: (g) => [g.card("check"), { opponent: monster }],
    dismiss: (g) => [g.card("", ({ state, held, unread, topic, dismissed }) => !dismissed && (state === "held" || held || unread || topic === "secret"))],
    dismissTrigger: (g) => [triggered, g.own],
    draw: (g) => [[g.own]],
    endConflict: (g) => g.chance(0.3) && [g.fight],
    endFarewell: (g) => g.chance(0.3) && [mourned()],
    endSession: (g) => [{ points: g.any([0, 1]), lines: [{ text: "Rain.", actors: g.chance(0.5) ? [g.own] : undefined }] }],
    endStory: (g) => g.chance(0.2) && [],
    endTurn: (g) => [g.underWay?.combatant],
    fireCue: (g) => [g.any(cues), g.chance(0.5) ? [g.own, g.other] : [g.own]],
    fixLeak: () => monster.ownership.default > 0 && [api.findLeaks().find(({ kind }) => kind === "opposition")?.id],
    give: (g) => [g.gear, g.other],
    grantItem: (g) => [prize, g.own],
    handOutCharacters: () => characters.some(({ isDead }) => isDead) && [],
    handOver: (g) => [g.any([...lying(), locus.items.getName("Pass key")]), g.own],
    hide: (g) => [g.own, { against: monster, audience: "table" }],
    injure: (g) => g.chance(0.5) ? [g.someone, { severity: g.any(SEVERITIES) }] : [g.any(characters.filter(({ system }) => system.injuries.length > 1)), { severity: "grievous" }],
    joinStory: () => [characters.find((each) => isReady(each) && !each.system.inStory)],
    judgeDeed: (g) => [g.card("claim", ({ state }) => state === "pending"), { approve: g.chance(0.8) }],
    keepDice: (g) => g.side(hasDice),
    makeUpClue: (g) => [{ name: "Ash", text: "Still warm.", question: "bell" }, g.chance(0.7) ? [g.own] : []],
    leaveItem: () => [characters.find(({ system, gear }) => system.whereabouts.place && gear[0])?.gear[0]],
    markTreated: (g) => [g.own, g.injury],
    newStory: (g) => g.chance(0.3) && [{ locus, actors: characters.filter((each) => isReady(each) && g.chance(0.8)), clearInjuries: g.chance(0.3) }],
    nextRound: (g) => [g.underWay],
    nextStep: (g) => [g.underWay],
    offerCharacters: (g) => !offer().story && [{ join: g.chance(0.5) }],
    overruleCheck: (g) => [g.card("check"), g.chance(0.7) ? { difficulty: g.roll.difficulty } : { waiveStress: true }],
    overruleContest: (g) => [g.card("contest"), { actor: g.own.uuid, bonus: g.any([-2, 2]), itemBonus: g.chance(0.5) }],
    overruleDue: (g) => [g.owing, g.due, { difficulty: g.roll.difficulty }],
    overruleTruth: (g) => [g.card("truth"), { bonus: g.any([1, 2]) }],
    passNote: (g) => [g.own, "Look behind you."],
    passOnItems: (g) => mourned()?.gear[0] && [mourned(), [{ item: mourned().gear[0], to: g.other }]],
    pickCharacter: (g) => [g.any(offer().suggested), { player: g.any(game.users.filter(({ isGM }) => !isGM)) }],
    poseQuestion: (g) => ["bell", [g.own, g.other]],
    plantWish: (g) => [characters.find(({ system }) => system.wishes.length > 0)].flatMap((buyer) => [buyer, buyer?.system.wishes[0].id, anyPlace(g)]),
    previousRound: (g) => [g.underWay],
    previousStep: (g) => [g.underWay],
    release: (g) => [g.card("", ({ state, held, topic }) => state === "held" || held || topic === "secret")],
    removeInjury: (g) => g.chance(0.3) && [g.any(characters.filter(({ system }) => system.injuries.length > 2))].flatMap((hurt) => [hurt, hurt?.system.injuries[0].id]),
    removeOmen: (g) => [g.any(game.settings.get("locus", "omens"))?.id],
    repeatContest: (g) => [g.card("contest", isDecided)],
    request: (g) => [{ ...g.roll, actors: g.chance(0.5) ? [g.own, g.other] : undefined }],
    reroll: (g) => g.chance(0.7) ? [g.card("check", isOpen), { positions: [0] }] : g.side(hasDice).map((part, index) => (index ? { actor: part, positions: [1] } : part)),
    rest: (g) => [[g.own]],
    resumeStory: () => [],
    revealClue: (g) => [anyClue(g), g.chance(0.5) ? [g.own] : [g.own, g.other]],
    revealHaunt: (g) => [g.own],
    rollContest: (g) => [...g.side(({ roller }) => roller.dice.length === 0), { keep: g.chance(0.7) }],
    rollInitiative: (g) => [g.any(g.fight?.combatants.filter(({ initiative }) => initiative === null) ?? [])],
    rollSecretly: (g) => [{ attribute: g.roll.attribute, actors: g.chance(0.5) ? [g.own, g.other] : undefined }],
    sayLastWords: () => [mourned(), "Keep going."],
    sendVisions: (g) => [{ text: "The walls breathe.", draw: [g.own] }],
    setAway: (g) => [g.own, !g.own.system.away],
    setClock: (g) => [{ running: g.chance(0.3) }],
    setCondition: (g) => [g.any(conditions.slice(0, 3)).id].flatMap((id) => [g.someone, id, !g.someone.statuses.has(id)]),
    setGap: (g) => [g.fight?.turns.find(({ actor }) => actor === g.own), g.fight?.turns.find(({ actor }) => actor === monster), g.any([0, 10, 25])],
    setHiding: (g) => g.fight && [g.someone, g.someone.system.hidingFor.length === 0],
    setLayer: (g) => [g.any(["deeper", "deeper", "back"]), [g.own]],
    setLocus: (g) => (progress().locus ? g.chance(0.1) && [null] : [locus]),
    setOmen: (g) => [{ count: g.any([3, 4, 5]), text: "A door opens." }],
    settleCalm: (g) => [g.card("notice", ({ calm }) => calm.length > 0), { grant: g.chance(0.7) }],
    settleReplacement: (g) => [characters.find(({ system }) => system.farewell.replacing && system.inStory && system.deathAnnounced), { make: g.chance(0.5) }],
    settleWish: (g) => [characters.find(({ system }) => system.wishes.length > 0)].flatMap((wisher) => [wisher, wisher?.system.wishes[0].id, { grant: g.chance(0.5) }]),
    shareClue: (g) => [...finder(g), [g.own, g.other]],
    showItem: (g) => [g.gear],
    solveQuestion: (g) => ["bell", [g.own]],
    startConflict: (g) => [[g.own, g.other, monster].filter(({ isDead }) => !isDead)],
    takeBackClue: (g) => [finder(g)[1], knowing("clues")],
    takeBackQuestion: (g) => ["bell", knowing("questions").slice(0, g.any([1, 2]))],
    treat: (g) => g.injury && [g.other, { patient: g.own, injury: g.injury, audience: "table" }],
    waive: (g) => [g.owing, g.due],
    withdrawOffer: (g) => offer().story > 0 && g.chance(0.2) && [],
    wound: (g) => [g.chance(0.7) ? g.card("contest", isDecided) : g.card("check", isOpen), { severity: g.any(SEVERITIES) }],
  };

  await api.newStory({ locus, actors: characters.filter((_, index) => index !== 1) });
  await api.startConflict([characters[0], characters[2], monster]);
  await api.beginConflict();
  globalThis.undoGame = {
    moves,
    surroundings,
    /** The hooks that are not those of an action that Undo covers. */
    never: ["renderCard", "undo", "hourEnded"],
    settings: ["story", "progress", "offer", "ending", "chronicle", "omens", "conditions"],
    /** The clock runs in real time. */
    unjudged: ["clock"],
    drawPile: (name) =>
      DRAWS.includes(name)
        ? game.cards
            .get("locusDeck0000001")
            .cards.contents.flatMap(({ id, drawn }) => (drawn ? [] : id))
            .sort((a, b) => a.localeCompare(b))
        : undefined,
  };
}
