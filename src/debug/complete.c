/* Tab completion. A command's usage says what its arguments are, so it has no list of its own. */
#include <ctype.h>
#include <glob.h>
#include <string.h>

#include "debug/interpreter.h"
#include "sim/array.h"
#include "sim/step.h"

typedef struct {
    const Debugger *debugger;
    const char *line;
    const char *word; /* the end of the line, which is being completed */
    Candidates *found;
} Search;

static void offer(const Search *search, const char *name, const char *suffix)
{
    if (*name && strncasecmp(name, search->word, strlen(search->word)) == 0)
        LIST_PUSH(search->found, memory_strdup(phrase("%s%s", name, suffix).text));
}

static void offer_names(const Search *search, NameSet set)
{
    for (int32_t id = 0; set != NAMES_NONE && id < names_limit(set); id++) {
        if (name_of(set, id))
            offer(search, name_of(set, id), "");
    }
}

static void offer_fields(const Search *search, GroupId group)
{
    for (int field = 0; field < field_groups[group].field_count; field++)
        offer(search, field_groups[group].fields[field].name, "");
}

static void offer_commands(const Search *search)
{
    for (int i = 0; command_at(i); i++)
        offer(search, command_at(i)->name, "");
}

static void offer_topics(const Search *search)
{
    for (int i = 0; help_topic(i); i++)
        offer(search, help_topic(i), "");
}

static void offer_pools(const Search *search)
{
    for (int group = 0; group < GROUP_COUNT; group++) {
        if (field_groups[group].slots > 1)
            offer(search, field_groups[group].name, "");
    }
}

static void offer_events(const Search *search)
{
    offer_names(search, NAMES_EVENT);
    offer(search, "divergence", "");
}

static void offer_ticks(const Search *search)
{
    offer(search, "start", "");
    offer(search, "end", "");
    for (size_t i = 0; i < search->debugger->marks.named->count; i++)
        offer(search, search->debugger->marks.named->items[i].name, "");
}

static void offer_branches(const Search *search)
{
    for (int i = 0; run_branch_name(*search->debugger->run, i); i++)
        offer(search, run_branch_name(*search->debugger->run, i), "");
}

static void offer_phases(const Search *search)
{
    int count;
    const Phase *phases = step_phases(run_world(*search->debugger->run)->settings.mode, &count);

    for (int i = 0; i < count; i++)
        offer(search, phases[i].name, "");
}

static void offer_files(const Search *search)
{
    glob_t files = {0};

    if (search->debugger->config.kiosk)
        return;
    if (glob(phrase("%s*", search->word).text, GLOB_MARK, NULL, &files) == 0) {
        for (size_t i = 0; i < files.gl_pathc; i++)
            LIST_PUSH(search->found, memory_strdup(files.gl_pathv[i]));
    }
    globfree(&files);
}

static const char *name_start(const char *line, const char *end)
{
    while (end > line && (isalnum((unsigned char)end[-1]) || end[-1] == '_'))
        end--;
    return end;
}

/* The group whose name, with or without a slot, ends at `end`; or -1. */
static int group_ending(const char *line, const char *end)
{
    for (int depth = 0; end > line && (depth > 0 || end[-1] == ']'); end--)
        depth += (end[-1] == ']') - (end[-1] == '[');

    const char *start = name_start(line, end);

    return start < end ? group_lookup(phrase("%.*s", (int)(end - start), start).text, NULL) : -1;
}

/* The pool whose fields may be named alone here: that of the last `where`, or an event's. */
static GroupId scope_of(const Search *search)
{
    int pool =
        strcasestr(search->line, " on ") && strcasestr(search->line, " if ") ? GROUP_EVENTS : -1;

    for (const char *at = search->line; (at = strcasestr(at, " where ")); at++)
        pool = group_ending(search->line, at);
    return pool < 0 ? GROUP_ROOT : (GroupId)pool;
}

/* The names of the id that the word is being compared with or assigned to, if any. */
static NameSet names_expected(const Search *search)
{
    const char *end = search->word;

    while (end > search->line && strchr(" =!&", end[-1]))
        end--;

    const char *start = name_start(search->line, end);
    const int group = start > search->line && start[-1] == '.'
                          ? group_ending(search->line, start - 1)
                          : (int)scope_of(search);
    const int field =
        group < 0
            ? -1
            : field_lookup((GroupId)group, phrase("%.*s", (int)(end - start), start).text, NULL);

    return field < 0 ? NAMES_NONE : field_groups[group].fields[field].names;
}

static void offer_paths(const Search *search)
{
    const char *before = search->word - 1;
    const int group = *before == '.' || *before == '[' ? group_ending(search->line, before) : -1;

    if (*before == '.') {
        if (group >= 0)
            offer_fields(search, (GroupId)group);
    } else if (group >= 0 && field_groups[group].slot_names != NAMES_NONE) {
        offer_names(search, field_groups[group].slot_names);
    } else if (search->word - search->line >= 6 &&
               strncasecmp(search->word - 6, "count(", 6) == 0) {
        offer_pools(search);
    } else if (names_expected(search) != NAMES_NONE) {
        offer_names(search, names_expected(search));
    } else {
        offer_fields(search, GROUP_ROOT);
        offer_fields(search, scope_of(search));
        for (int id = GROUP_ROOT + 1; id < GROUP_COUNT; id++)
            offer(search, field_groups[id].name,
                  field_groups[id].slots == 1 || id == GROUP_PLAYER ? "." : "[");
    }
}

static void offer_expressions(const Search *search)
{
    offer_paths(search);
    for (int i = 0; !strchr(".[", search->word[-1]) && *search->word && expr_function_name(i); i++)
        offer(search, expr_function_name(i), "(");
}

static const struct {
    const char *placeholder;
    void (*offer)(const Search *search);
    NameSet names;
} kinds[] = {
    {"EXPR", offer_expressions, NAMES_NONE},
    {"PATH", offer_paths, NAMES_NONE},
    {"X", offer_expressions, NAMES_NONE},
    {"Y", offer_expressions, NAMES_NONE},
    {"POOL", offer_pools, NAMES_NONE},
    {"EVENT", offer_events, NAMES_NONE},
    {"TICK", offer_ticks, NAMES_NONE},
    {"TICKS", offer_ticks, NAMES_NONE},
    {"FROM", offer_ticks, NAMES_NONE},
    {"TO", offer_ticks, NAMES_NONE},
    {"BRANCH", offer_branches, NAMES_NONE},
    {"KEY", NULL, NAMES_KEY},
    {"PHASE", offer_phases, NAMES_NONE},
    {"FILE", offer_files, NAMES_NONE},
    {"COMMAND", offer_commands, NAMES_NONE},
    {"TOPIC", offer_topics, NAMES_NONE},
    {"MODE", NULL, NAMES_MODE},
    {"WEAPON", NULL, NAMES_WEAPON},
    {"PERK", NULL, NAMES_PERK},
    {"BONUS", NULL, NAMES_BONUS},
    {"TEMPLATE", NULL, NAMES_TEMPLATE},
};

/* Offers what one word of a usage stands for. */
static void offer_term(const Search *search, const char *term)
{
    if (islower((unsigned char)*term) && search->word[-1] == ' ')
        offer(search, term, "");
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(term, kinds[i].placeholder) != 0)
            continue;
        if (kinds[i].offer)
            kinds[i].offer(search);
        else
            offer_names(search, kinds[i].names);
    }
}

/* The first argument may be what starts any choice of the usage, and a later one anything else. */
static void offer_arguments(const Search *search, const Command *command, bool first, bool after_on)
{
    bool starts_choice = true;

    for (const char *at = command->usage; *at; at++) {
        const size_t length = isalpha((unsigned char)*at) ? script_name_length(at) : 0;
        const Phrase term = phrase("%.*s", (int)length, at);

        starts_choice |= *at == '|';
        if (length == 0)
            continue;
        if (at == command->usage || at[-1] != '/') {
            const bool is_event = strcmp(term.text, "EVENT") == 0;
            const bool goes_on = strcmp(term.text, "EXPR") == 0 || strcmp(term.text, "TICK") == 0 ||
                                 strcmp(term.text, "KEY") == 0;

            if (after_on || is_event ? after_on && is_event
                                     : first == starts_choice || (!first && goes_on))
                offer_term(search, term.text);
            starts_choice = false;
        }
        at += length - 1;
    }
}

static int compare_candidates(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_and_thin(Candidates *found)
{
    const size_t count = found->count;

    if (count == 0)
        return;
    qsort(found->items, count, sizeof *found->items, compare_candidates);
    found->count = 1;
    for (size_t i = 1; i < count; i++) {
        if (strcmp(found->items[i], found->items[found->count - 1]) == 0)
            free(found->items[i]);
        else
            found->items[found->count++] = found->items[i];
    }
}

/* Whether its arguments are words in which a hyphen is no minus. */
static bool has_hyphens(const Command *command)
{
    return strchr(command->usage, '-') || strstr(command->usage, "BRANCH");
}

size_t debugger_complete(const Debugger *debugger, const char *line, Candidates *candidates)
{
    const char *name = line + strspn(line, " "), *end = line + strlen(line);
    const char *name_end = name + strcspn(name, " ");
    const Command *command =
        command_lookup(phrase("%.*s", (int)script_name_length(name), name).text);
    Search search = {debugger, line, name, candidates};

    if (!*name_end) {
        offer_commands(&search);
    } else if (command) {
        const char *arguments = name_end + strspn(name_end, " "), *last = strrchr(line, ' ') + 1;
        const bool whole_word =
            command->traits & COMMAND_FILES || command->run == cmd_help || has_hyphens(command);

        search.word = whole_word && (command->run != cmd_help || !strchr(last, '.'))
                          ? last
                          : name_start(line, end);
        offer_arguments(&search, command, last == arguments,
                        last == arguments + 3 && strncasecmp(arguments, "on ", 3) == 0 &&
                            strstr(command->usage, "on EVENT"));
    }
    sort_and_thin(candidates);
    return (size_t)(search.word - line);
}
