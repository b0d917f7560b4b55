/* The rows of the rules' tables, as this run has them, and what each thing does. */
#include "debug/commands/scripts/help_rows.h"

#include <string.h>

#include "debug/interpreter.h"
#include "sim/array.h"
#include "sim/fields/tables.h"
#include "sim/queries.h"

static void say_cell(Call *call, const char *name, Value value, const char *meaning)
{
    say(call, "  %-22s %-17s %s", name, value_phrase(&value).text, meaning);
}

static void say_whole(Call *call, const char *name, NameSet names, int32_t whole,
                      const char *meaning)
{
    say_cell(call, name, (Value){.kind = VALUE_WHOLE, .names = names, .whole = whole}, meaning);
}

static void say_heading(Call *call, NameSet set, int32_t id, const char *title)
{
    say(call, "%s: %s %d, %s", name_of(set, id), names_noun(set), id, title);
}

/* Cells that no rule reads are left out. */
static void say_row(Call *call, GroupId group, int32_t id)
{
    for (int field = 0; field < field_groups[group].field_count; field++) {
        const FieldRef ref = field_ref(group, field, id);
        const double value = field_read(world_of(call), ref);

        if (tables_accept(ref, value, NULL))
            say_cell(call, field_of(ref)->name, value_of_field(world_of(call), ref),
                     isnan(value) ? "rolled, or left as the slot had it" : field_of(ref)->help);
    }
}

static void explain_weapon(Call *call, int32_t id)
{
    say_heading(call, NAMES_WEAPON, id, weapon_spec(id)->title);
    say_wrapped(call, "  ", weapon_spec(id)->description);
    say_row(call, GROUP_WEAPONS, id);
}

static void explain_perk(Call *call, int32_t id)
{
    const PerkSpec *perk = perk_spec(id);

    say_heading(call, NAMES_PERK, id, perk->title);
    say_wrapped(call, "  ", perk->description);
    say_whole(call, "min_unlocked", NAMES_NONE, perk->min_unlocked,
              "quests to complete first; -1 for never");
    say_whole(call, "prerequisite", NAMES_PERK, perk->prerequisite, "the perk to take first");
    say_whole(call, "in_quests", NAMES_NONE, perk->in_quests, "it is offered in quests");
    say_whole(call, "in_two_player", NAMES_NONE, perk->in_two_player,
              "it is offered to two players");
    say_whole(call, "stackable", NAMES_NONE, perk->stackable, "it is offered again once taken");
    say_whole(call, "rare", NAMES_NONE, perk->rare, "one offer in four is withdrawn");
    say_whole(call, "death_clock_bars", NAMES_NONE, perk->death_clock_bars,
              "Death Clock rules it out");
}

static void explain_bonus(Call *call, int32_t id)
{
    const BonusSpec *bonus = bonus_spec(id);

    say_heading(call, NAMES_BONUS, id, bonus->title);
    say_wrapped(call, "  ", bonus->description);
    say_whole(call, "amount", NAMES_NONE, bonus->amount, "unless another is given");
    say_whole(call, "roll_min", NAMES_NONE, bonus->roll_min, "a drop is this if a draw below 162");
    say_whole(call, "roll_max", NAMES_NONE, bonus->roll_max, "is within these two");
}

static void say_traits(Call *call, const TemplateRow *row)
{
    static const struct {
        CreatureFlag flag;
        const char *sentence;
    } traits[] = {
        {FLAG_SPLITS, "It dies into two smaller copies."},
        {FLAG_SHOOTS | FLAG_SHOOTS_PLASMA, "It shoots."},
        {FLAG_STOP_AND_GO, "It runs and pauses by turns."},
        {FLAG_CARRIER, "It drops a bonus when it dies."},
    };
    const bool rooted = (row->flags & (FLAG_DEN | FLAG_LONG_ANIMATION)) == FLAG_DEN;

    say(call, "  %s",
        rooted                     ? "It stands still."
        : row->ai_mode == AI_HOLD  ? "It waits, and then closes in and bites."
        : row->ai_mode == AI_CHASE ? "It comes straight at a player, and bites."
                                   : "It closes in from the side, and bites.");
    for (int i = 0; i < COUNT_OF(traits); i++) {
        if (row->flags & (int32_t)traits[i].flag)
            say(call, "  %s", traits[i].sentence);
    }
}

static void explain_template(Call *call, int32_t id)
{
    const Den *den = template_den(id);

    say_heading(call, NAMES_TEMPLATE, id, template_spec(id)->title);
    say_traits(call, &world_of(call)->templates[id]);
    if (den)
        say(call, "  It breeds up to %d of %s, one in about %.1f seconds.", den->limit,
            name_of(NAMES_TEMPLATE, den->child), (double)den->interval + 0.2);
    if (template_followers(id) > 0)
        say(call, "  It leads %d others, whose figures are their own.", template_followers(id));
    say_row(call, GROUP_TEMPLATES, id);
}

static const struct {
    NameSet names;
    int32_t first;
    void (*explain)(Call *call, int32_t id);
} tables[] = {
    {NAMES_WEAPON, 1, explain_weapon},
    {NAMES_PERK, 1, explain_perk},
    {NAMES_BONUS, 1, explain_bonus},
    {NAMES_TEMPLATE, 0, explain_template},
};

bool help_rows(Call *call, const char *name)
{
    bool known = false;

    for (int i = 0; i < COUNT_OF(tables); i++) {
        int32_t id;

        if (name_lookup(tables[i].names, name, &id, NULL) && id >= tables[i].first) {
            tables[i].explain(call, id);
            known = true;
        }
    }
    return known;
}

bool help_row_at(Call *call, const char *path)
{
    FieldRef ref;

    if (field_parse(phrase("%s.health", path).text, &ref, NULL) && ref.group == GROUP_TEMPLATES)
        explain_template(call, ref.slot);
    else if (field_parse(phrase("%s.family", path).text, &ref, NULL) &&
             group_slot_active(world_of(call), ref.group, ref.slot))
        explain_weapon(call, ref.slot);
    else
        return false;
    return true;
}

void help_rows_offer(Suggestion *suggestion)
{
    for (int i = 0; i < COUNT_OF(tables); i++) {
        for (int32_t id = tables[i].first; id < names_limit(tables[i].names); id++) {
            if (name_of(tables[i].names, id))
                suggestion_offer(suggestion, name_of(tables[i].names, id));
        }
    }
}
