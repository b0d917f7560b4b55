/* Each pattern is matched once against every path, so that a comparison only looks in a table. */
#include "capture/leeway.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

/* The field that each final figure repeats, and how many of its units make one of the figure's. */
static const struct {
    const char *field;
    double scale;
} final_sources[FINAL_FIGURES] = {
    [FINAL_SCORE] = {"score", 1},         [FINAL_KILLS] = {"kill_count", 1},
    [FINAL_TIME] = {"elapsed_ms", 1000},  [FINAL_OUTCOME] = {"outcome", 1},
    [FINAL_RNG_STATE] = {"rng_state", 1}, [FINAL_QUEST_MS] = {"quest_final_ms", 1},
};

/* Unlike fnmatch(), it takes brackets as they stand. A star need only ever go back to the last. */
static bool matches(const char *pattern, const char *name)
{
    const char *star = NULL, *resume = NULL;

    while (*name) {
        if (*pattern == '*') {
            star = ++pattern;
            resume = name;
        } else if (strncasecmp(pattern, name, 1) == 0) {
            pattern++;
            name++;
        } else if (star) {
            pattern = star;
            name = ++resume;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

/* As creatures[3].health, creatures.health, creatures[3] or creatures. */
static bool names_field(const char *pattern, FieldRef ref)
{
    const char *group = field_groups[ref.group].name;
    char path[FIELD_PATH_SIZE];

    field_path(ref, path);

    char *bracket = strchr(path, ']');

    if (matches(pattern, path) || (*group && matches(pattern, group)))
        return true;
    if (!bracket)
        return false;
    if (matches(pattern, phrase("%s%s", group, bracket + 1).text))
        return true;
    bracket[1] = '\0';
    return matches(pattern, path);
}

static bool names_member(const char *pattern, const char *object, const char *name)
{
    return matches(pattern, object) || matches(pattern, phrase("%s.%s", object, name).text);
}

/* A later rule overrides an earlier, but what is ignored stays so. */
static void allow(double *place, double allowance)
{
    if (*place != LEEWAY_IGNORED)
        *place = allowance;
}

static size_t place_of(FieldRef ref)
{
    return (size_t)ref.slot * (size_t)field_groups[ref.group].field_count + ref.field;
}

/* As `type` and `type_id` are. */
static bool are_one_value(const Field *a, const Field *b)
{
    return a == b || (a->size > 0 && !a->derive && !b->derive && a->offset == b->offset &&
                      a->type == b->type && a->type != FIELD_INDEX && a->type != FIELD_ACTIVE);
}

/* Whether a difference in this field makes one in its group's digest. */
static bool is_digested(GroupId id, const Field *field)
{
    return id >= GROUP_PLAYER && id <= GROUP_BONUSES &&
           (field->digest > 0 || field->type == FIELD_ACTIVE);
}

static void allow_field(Leeway *leeway, FieldRef ref, double allowance)
{
    const Group *group = &field_groups[ref.group];

    for (int i = 0; i < group->field_count; i++) {
        if (are_one_value(&group->fields[i], field_of(ref))) {
            allow(&leeway->fields[ref.group][place_of(field_ref(ref.group, i, ref.slot))],
                  allowance);
            leeway->digest_implied[ref.group] |=
                allowance > 0 && is_digested(ref.group, &group->fields[i]);
        }
    }
}

/* These return whether the pattern matched. */

static bool apply_to_group(Leeway *leeway, GroupId id, LeewayRule rule)
{
    const Group *group = &field_groups[id];
    bool any = false;

    for (int slot = 0; slot < group->slots; slot++) {
        for (int field = 0; field < group->field_count; field++) {
            if (names_field(rule.pattern, field_ref(id, field, slot))) {
                allow_field(leeway, field_ref(id, field, slot), rule.allowance);
                any = true;
            }
        }
    }
    return any;
}

static bool apply_to_sums(Leeway *leeway, LeewayRule rule)
{
    bool any = false;

    for (GroupId id = GROUP_PLAYER; id <= GROUP_BONUSES; id++) {
        if (rule.allowance == LEEWAY_IGNORED &&
            names_member(rule.pattern, "digests", field_groups[id].name))
            any = leeway->digest_named[id] = true;
    }
    for (FinalFigure figure = 0; figure < FINAL_FIGURES; figure++) {
        const bool named = names_member(rule.pattern, "final", capture_final_names[figure]);

        if (named || matches(rule.pattern, final_sources[figure].field))
            allow(&leeway->final[figure],
                  rule.allowance / (named ? 1 : final_sources[figure].scale));
        any |= named;
    }
    return any;
}

static size_t places_in(GroupId id)
{
    return place_of(field_ref(id, 0, field_groups[id].slots));
}

static void make_tables(Leeway *leeway)
{
    for (GroupId id = 0; id < GROUP_COUNT; id++) {
        leeway->fields[id] = memory_zeroed(places_in(id) * sizeof(double));
        for (size_t i = 0; i < places_in(id); i++)
            leeway->fields[id][i] = LEEWAY_USUAL;
    }
    for (FinalFigure figure = 0; figure < FINAL_FIGURES; figure++)
        leeway->final[figure] = LEEWAY_USUAL;
}

/* Takes the rule's pattern. */
static bool add_rule(Leeway *leeway, LeewayRule rule, SimError *error)
{
    SimError why = {""};
    FieldRef unused;

    if (leeway->rules.count == 0)
        make_tables(leeway);
    LIST_PUSH(&leeway->rules, rule);

    bool any = apply_to_sums(leeway, rule);

    for (GroupId id = 0; id < GROUP_COUNT; id++)
        any |= apply_to_group(leeway, id, rule);
    if (!any && !strchr(rule.pattern, '*'))
        field_parse_column(rule.pattern, &unused, &why);
    return any || error_set(error, "'%.64s' matches no field%s%s", rule.pattern,
                            *why.text ? ": " : "", why.text);
}

bool leeway_ignore(Leeway *leeway, const char *pattern, SimError *error)
{
    return add_rule(leeway, (LeewayRule){memory_strdup(pattern), LEEWAY_IGNORED}, error);
}

bool leeway_tolerate(Leeway *leeway, const char *text, SimError *error)
{
    const char *equals = strchr(text, '=');
    char *end = NULL;
    const double allowance = equals ? strtod(equals + 1, &end) : 0;

    if (!equals || end == equals + 1 || *end || !isfinite(allowance) || allowance < 0)
        return error_set(
            error, "'%.64s' is not PATH=X, with an X of 0 or more, as in player.pos_x=0.01", text);
    return add_rule(
        leeway, (LeewayRule){memory_format("%.*s", (int)(equals - text), text), allowance}, error);
}

bool leeway_ignores_all(const Leeway *leeway)
{
    bool all = leeway->rules.count > 0;

    for (GroupId id = 0; id < GROUP_COUNT; id++) {
        for (size_t i = 0; all && i < places_in(id); i++)
            all = leeway->fields[id][i] == LEEWAY_IGNORED;
    }
    return all;
}

void leeway_free(Leeway *leeway)
{
    for (size_t i = 0; i < leeway->rules.count; i++)
        free(leeway->rules.items[i].pattern);
    free(leeway->rules.items);
    for (GroupId id = 0; id < GROUP_COUNT; id++)
        free(leeway->fields[id]);
}

double leeway_for(const Leeway *leeway, const Expectation *expectation)
{
    FieldRef ref = expectation->ref;

    if (!leeway || leeway->rules.count == 0)
        return LEEWAY_USUAL;
    if (expectation->kind == EXPECT_DIGEST)
        return leeway->digest_named[ref.group] || leeway->digest_implied[ref.group] ? LEEWAY_IGNORED
                                                                                    : LEEWAY_USUAL;
    if (expectation->kind == EXPECT_FIELD)
        return leeway->fields[ref.group][place_of(ref)];

    /* A slot is in use or not: it may be ignored, but no tolerance applies. */
    const int active = field_lookup(ref.group, "active", NULL);

    ref.field = (uint8_t)(active >= 0 ? active : field_lookup(ref.group, "bonus_id", NULL));
    return leeway->fields[ref.group][place_of(ref)] == LEEWAY_IGNORED ? LEEWAY_IGNORED
                                                                      : LEEWAY_USUAL;
}

double leeway_for_final(const Leeway *leeway, FinalFigure figure)
{
    return leeway && leeway->rules.count > 0 ? leeway->final[figure] : LEEWAY_USUAL;
}

bool leeway_agrees(double allowance, double usual, double a, double b)
{
    return a == b || allowance == LEEWAY_IGNORED ||
           fabs(a - b) <= (isnan(allowance) ? usual : allowance);
}
