/* Completion within an expression. */
#include "debug/completion/search.h"
#include "debug/conditions.h"

static void offer_fields(const Search *search, GroupId group)
{
    for (int field = 0; field < field_groups[group].field_count; field++)
        offer(search, field_groups[group].fields[field].name, "");
}

/* The bracket that is still open at `end`; or the start of the line. */
static const char *open_bracket(const char *line, const char *end)
{
    for (int depth = 1; end > line && depth > 0;) {
        end--;
        depth += (*end == ')' || *end == ']') - (*end == '(' || *end == '[');
    }
    return end;
}

/* Whether the bracket is that of count(), sum() or nearest(), which a pool follows. */
static bool opens_aggregate(const char *line, const char *bracket)
{
    const Phrase name = name_ending(line, bracket);

    return *bracket == '(' && (!strcasecmp(name.text, "count") || !strcasecmp(name.text, "sum") ||
                               !strcasecmp(name.text, "nearest"));
}

static int pool_after(const char *bracket)
{
    return pool_lookup(phrase("%.*s", (int)expr_name_length(bracket + 1), bracket + 1).text, NULL);
}

/*
 * The group of what ends at `end`: a name, with or without a slot, a variable or nearest(); or -1.
 */
static int group_ending(const Search *search, const char *end)
{
    const char *line = search->line;

    if (end > line && end[-1] == ')')
        return pool_after(open_bracket(line, end - 1));
    if (end > line && end[-1] == ']')
        end = open_bracket(line, end - 1);

    const char *start = name_start(line, end);

    if (start > line && start[-1] == '$') {
        const Variable *variable = variables_find(&search->debugger->variables, start - 1, NULL);

        return variable && variable->value.kind == VALUE_ENTITY ? variable->value.entity.group : -1;
    }
    return start < end ? group_lookup(name_ending(line, end).text, NULL) : -1;
}

/* The names of a draw, within a condition on one; or else an empty list. */
static const ExprLocal *locals_of(const Search *search)
{
    static const ExprLocal none[1];
    const bool of_draw = strcasestr(search->line, " on draw if ") ||
                         (is_command(search, "draws") && strcasestr(search->line, " where "));

    return of_draw ? draw_locals : none;
}

/* The pool whose fields may be named alone here: an aggregate's, a `where`'s, or an event's. */
static GroupId scope_of(const Search *search)
{
    const char *line = search->line;
    int pool = strcasestr(line, " on ") && strcasestr(line, " if ") && !locals_of(search)->name
                   ? GROUP_EVENTS
                   : -1;

    for (const char *at = line; (at = strcasestr(at, " where ")); at++)
        pool = is_command(search, "events") ? GROUP_EVENTS
               : locals_of(search)->name    ? -1
                                            : group_ending(search, at);
    for (const char *at = search->word; (at = open_bracket(line, at)) > line;) {
        if (opens_aggregate(line, at)) {
            pool = pool_after(at);
            break;
        }
    }
    return pool < 0 ? GROUP_ROOT : (GroupId)pool;
}

/* The names of the id that the word is being compared with or assigned to, if any. */
static NameSet names_expected(const Search *search)
{
    const char *end = search->word;

    while (end > search->line && strchr(" =!&", end[-1]))
        end--;

    const char *start = name_start(search->line, end);
    const int group = start > search->line && start[-1] == '.' ? group_ending(search, start - 1)
                                                               : (int)scope_of(search);
    const Phrase name = name_ending(search->line, end);
    const int field = group < 0 ? -1 : field_lookup((GroupId)group, name.text, NULL);

    for (const ExprLocal *local = locals_of(search); local->name; local++) {
        if (strcasecmp(name.text, local->name) == 0)
            return local->names;
    }
    return field < 0 ? NAMES_NONE : field_groups[group].fields[field].names;
}

void offer_paths(const Search *search)
{
    const char *before = search->word - 1;
    const int group = *before == '.' || *before == '[' ? group_ending(search, before) : -1;

    if (*before == '.') {
        if (group >= 0)
            offer_fields(search, (GroupId)group);
    } else if (group >= 0 && field_groups[group].slot_names != NAMES_NONE) {
        offer_names(search, field_groups[group].slot_names);
    } else if (opens_aggregate(search->line, before)) {
        offer_pools(search);
    } else if (names_expected(search) != NAMES_NONE) {
        offer_names(search, names_expected(search));
    } else {
        offer_fields(search, GROUP_ROOT);
        offer_fields(search, scope_of(search));
        for (const ExprLocal *local = locals_of(search); local->name; local++)
            offer(search, local->name, "");
        for (int id = GROUP_ROOT + 1; id < GROUP_COUNT; id++)
            offer(search, field_groups[id].name,
                  field_groups[id].slots == 1 || id == GROUP_PLAYER ? "." : "[");
    }
}

void offer_expressions(const Search *search)
{
    offer_paths(search);
    if (!*search->word || strchr(".[", search->word[-1]) ||
        opens_aggregate(search->line, search->word - 1))
        return;
    for (int figure = FINAL_KILLS; figure <= FINAL_TIME; figure++)
        offer(search, capture_final_names[figure], "");
    for (int i = 0; expr_function_name(i); i++)
        offer(search, expr_function_name(i), "(");
}
