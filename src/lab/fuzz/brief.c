/* Steering: each run is dealt the parts that the fewest have reached. */
#include "lab/fuzz/brief.h"

/*
 * Edits and long frames pack much into a short run, whose fault is then quick to shrink and easy to
 * read. A longer search also has some long runs, for what only builds up.
 */
enum { SHORTEST = 120, LONGEST = 280, LONG_RUNS_FROM = 200, LONG_RUN = 8, PLAYED_RUN = 10 };

/* Each mode's share of the runs. There are fifty quests to visit. */
static const uint32_t shares[] = {
    [SIM_SURVIVAL] = 8, [SIM_RUSH] = 1, [SIM_QUEST] = 8, [SIM_TYPO] = 2, [SIM_TUTORIAL] = 2,
};

int32_t brief_any(Dice *dice, PartKind kind)
{
    int32_t id;

    do
        id = dice_below(dice, PART_IDS);
    while (!part_name(kind, id));
    return id;
}

/* Ties are drawn. */
static int32_t deal(Dice *dice, PartKind kind, Reach *expected)
{
    uint32_t *runs = expected->runs[kind];
    int32_t rarest = -1;
    int ties = 0;

    for (int32_t id = 0; id < PART_IDS; id++) {
        if (!part_name(kind, id) || (rarest >= 0 && runs[id] > runs[rarest]))
            continue;
        ties = rarest >= 0 && runs[id] == runs[rarest] ? ties + 1 : 1;
        if (dice_one_in(dice, ties))
            rarest = id;
    }
    runs[rarest]++;
    return rarest;
}

static SimMode deal_mode(unsigned modes, Reach *expected)
{
    uint32_t *runs = expected->runs[PART_MODE];
    SimMode behind = 0;

    for (SimMode mode = SIM_SURVIVAL; mode <= SIM_TUTORIAL; mode++) {
        if (!(modes >> mode & 1) || shares[mode] == 0)
            continue;
        if (!behind || runs[mode] * shares[behind] < runs[behind] * shares[mode])
            behind = mode;
    }
    runs[behind]++;
    return behind;
}

static SimSettings deal_settings(Dice *dice, SimMode mode, Reach *expected)
{
    SimSettings settings = sim_default_settings(mode);

    settings.seed = dice_roll(dice);
    if (mode != SIM_TYPO && mode != SIM_TUTORIAL && dice_one_in(dice, 3))
        settings.players = SIM_MAX_PLAYERS;
    if (mode == SIM_QUEST) {
        settings.quest = deal(dice, PART_QUEST, expected);
        settings.hardcore = dice_one_in(dice, 3);
        settings.retries = dice_one_in(dice, 3) ? dice_between(dice, 1, 6) : 0;
    }
    if (dice_one_in(dice, 4)) {
        settings.unlocked = dice_between(dice, 0, QUEST_COUNT);
        settings.unlocked_hardcore = dice_between(dice, 0, settings.unlocked);
    }
    return settings;
}

Brief brief_next(const Steering *steering, size_t index, Reach *expected)
{
    Brief brief = {(Dice)steering->seed << 32 | index, .edits = steering->edits};
    Dice *dice = &brief.dice;

    brief.settings = deal_settings(dice, deal_mode(steering->modes, expected), expected);
    brief.length = dice_between(dice, SHORTEST, LONGEST);
    if (!brief.edits)
        brief.length *= PLAYED_RUN;
    else if (index >= LONG_RUNS_FROM && dice_one_in(dice, LONG_RUN))
        brief.length *= LONG_RUN;
    for (PartKind kind = PART_WEAPON; kind <= PART_TEMPLATE; kind++) {
        for (int i = 0; i < BRIEF_WISHES; i++)
            brief.wishes[kind][i] = deal(dice, kind, expected);
    }
    return brief;
}
