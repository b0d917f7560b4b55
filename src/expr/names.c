/* What a bare name in an expression stands for, and what a mistyped one meant. */
#include <ctype.h>
#include <strings.h>

#include "expr/tree.h"
#include "sim/array.h"
#include "sim/step.h"

/* The sets whose names need no field beside them to say which is meant. */
static const NameSet common_sets[] = {
    NAMES_WEAPON,  NAMES_PERK,          NAMES_BONUS,   NAMES_TEMPLATE, NAMES_CREATURE_TYPE,
    NAMES_AI_MODE, NAMES_CREATURE_FLAG, NAMES_OUTCOME, NAMES_MODE,     NAMES_ROCKET,
};

size_t expr_name_length(const char *text)
{
    size_t length = 0;

    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

int pool_lookup(const char *name, SimError *error)
{
    Suggestion suggestion = {.wrong = name};

    for (int group = 0; group < GROUP_COUNT; group++) {
        if (field_groups[group].slots == 1)
            continue;
        if (strcasecmp(name, field_groups[group].name) == 0)
            return group;
        suggestion_offer(&suggestion, field_groups[group].name);
    }
    suggestion_fail(&suggestion, "pool", error);
    return -1;
}

IdSearch id_search(const char *name, Value *id, SimError *error)
{
    IdSearch result = ID_UNKNOWN;

    for (int i = 0; i < COUNT_OF(common_sets); i++) {
        int32_t number;

        if (!name_lookup(common_sets[i], name, &number, NULL))
            continue;
        if (result == ID_FOUND && number != id->whole) {
            error_set(
                error, "'%s' is both %s %d and %s %d; compare it with a field, or use the number",
                name, names_noun(id->names), (int)id->whole, names_noun(common_sets[i]), number);
            return ID_AMBIGUOUS;
        }
        *id = (Value){.kind = VALUE_WHOLE, .names = common_sets[i], .whole = number};
        result = ID_FOUND;
    }
    return result;
}

static void offer_phases(Suggestion *suggestion)
{
    for (SimMode mode = SIM_SURVIVAL; mode <= SIM_TUTORIAL; mode++) {
        int count;
        const Phase *phases = step_phases(mode, &count);

        for (int i = 0; i < count; i++)
            suggestion_offer(suggestion, phases[i].name);
    }
    suggestion_offer(suggestion, "edit");
    suggestion_offer(suggestion, "start");
}

const char *phase_search(const char *name)
{
    Suggestion suggestion = {.wrong = name};

    offer_phases(&suggestion);
    return suggestion.distance == 0 ? suggestion.best : NULL;
}

static void offer_fields(Suggestion *suggestion, GroupId group)
{
    for (int field = 0; field < field_groups[group].field_count; field++) {
        if (*field_groups[group].fields[field].name)
            suggestion_offer(suggestion, field_groups[group].fields[field].name);
    }
}

void name_reject(const char *name, GroupId scope, NameSet names, const ExprLocal *locals,
                 SimError *error)
{
    static const GroupId forgotten[] = {GROUP_PLAYER, GROUP_CLOCK, GROUP_SETTINGS};
    Suggestion suggestion = {.wrong = name};

    for (int i = 0; i < COUNT_OF(forgotten); i++) {
        if (field_lookup(forgotten[i], name, NULL) >= 0) {
            error_set(error, "unknown name '%s'; did you mean '%s.%s'?", name,
                      field_groups[forgotten[i]].name, name);
            return;
        }
    }
    for (int32_t id = 0; names != NAMES_NONE && id < names_limit(names); id++) {
        if (name_of(names, id))
            suggestion_offer(&suggestion, name_of(names, id));
    }
    if (names == NAMES_PHASE)
        offer_phases(&suggestion);
    for (; locals && locals->name; locals++)
        suggestion_offer(&suggestion, locals->name);
    offer_fields(&suggestion, scope);
    offer_fields(&suggestion, GROUP_ROOT);
    for (int group = GROUP_ROOT + 1; group < GROUP_COUNT; group++)
        suggestion_offer(&suggestion, field_groups[group].name);
    for (int i = 0; expr_function_name(i); i++)
        suggestion_offer(&suggestion, expr_function_name(i));
    suggestion_fail(&suggestion, "name", error);
}
