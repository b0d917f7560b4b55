/* Tab completion. A command's usage says what its arguments are, so it has no list of its own. */
#include <ctype.h>
#include <glob.h>
#include <string.h>

#include "debug/completion/search.h"
#include "sim/array.h"
#include "sim/step.h"

static void offer_commands(const Search *search)
{
    for (int i = 0; command_at(i); i++)
        offer(search, command_at(i)->name, "");
    for (size_t i = 0; i < search->debugger->definitions.count; i++)
        offer(search, search->debugger->definitions.items[i].name, "");
}

static void offer_variables(const Search *search)
{
    const Variables *variables = &search->debugger->variables;

    for (size_t i = 0; i < variables->list.count; i++)
        offer(search, variables->list.items[i]->name,
              variables->list.items[i]->value.kind == VALUE_ENTITY ? "." : "");
}

/* What a loop most often goes through. There are too many to list before a letter is typed. */
static void offer_ids(const Search *search)
{
    static const NameSet sets[] = {NAMES_MODE, NAMES_WEAPON, NAMES_PERK, NAMES_BONUS,
                                   NAMES_TEMPLATE};

    for (int i = 0; *search->word && i < COUNT_OF(sets); i++)
        offer_names(search, sets[i]);
}

static void offer_topics(const Search *search)
{
    for (int i = 0; help_topic(i); i++)
        offer(search, help_topic(i), "");
    offer_ids(search);
}

static void offer_modes(const Search *search)
{
    offer_names(search, NAMES_MODE);
    offer(search, name_of(NAMES_QUEST, QUEST_ARENA), "");
}

static void offer_events(const Search *search)
{
    offer_names(search, NAMES_EVENT);
    if (is_command(search, "break") || is_command(search, "tbreak")) {
        offer(search, "divergence", "");
        offer(search, "draw", "");
    }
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
    {"WORD", offer_ids, NAMES_NONE},
    {"BRANCH", offer_branches, NAMES_NONE},
    {"KEY", NULL, NAMES_KEY},
    {"PHASE", offer_phases, NAMES_NONE},
    {"FILE", offer_files, NAMES_NONE},
    {"COMMAND", offer_commands, NAMES_NONE},
    {"TOPIC", offer_topics, NAMES_NONE},
    {"MODE", offer_modes, NAMES_NONE},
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

/* One word of a usage. */
typedef struct {
    Phrase name;
    Phrase keyword; /* that comes just before it, if it stands for a value; or empty */
    bool starts_choice;
    bool may_be_first; /* as all before it may be left out */
    bool is_optional;  /* as are all before it */
} Term;

/* Moves `*usage` past its next term. `*term` is the one before, or all zero. */
static bool next_term(const char **usage, Term *term)
{
    const char *start = *usage;
    const Term before = *term;

    while (*start && (!isalpha((unsigned char)*start) || (start > *usage && start[-1] == '/')))
        start++;
    if (!*start)
        return false;

    const size_t gap = (size_t)(start - *usage), length = script_name_length(start);

    *term = (Term){phrase("%.*s", (int)length, start),
                   .starts_choice = !*before.name.text || memchr(*usage, '|', gap)};
    term->is_optional = *before.name.text ? before.is_optional : **usage == '[';
    term->may_be_first = term->starts_choice || (term->is_optional && start[-1] == '[');
    if (gap == 1 && **usage == ' ' && islower((unsigned char)*before.name.text) &&
        isupper((unsigned char)*start))
        term->keyword = before.name;
    *usage = start + length;
    return true;
}

/* Offers what the word before is the keyword for, and says whether it is one. */
static bool offer_after_keyword(const Search *search, const char *usage, const char *previous)
{
    bool found = false;

    for (Term term = {0}; next_term(&usage, &term);) {
        if (*term.keyword.text && strcasecmp(term.keyword.text, previous) == 0) {
            offer_term(search, term.name.text);
            found = true;
        }
    }
    return found;
}

static bool may_be_several_words(const Term *term)
{
    return strcmp(term->keyword.text, "where") != 0 &&
           strstr(" EXPR KEY WORD ", phrase(" %s ", term->name.text).text);
}

/* The first argument may be what starts any choice of the usage, and a later one anything else. */
static void offer_arguments(const Search *search, const char *usage, const char *arguments)
{
    const char *gap = strrchr(search->line, ' ');
    const bool first = gap < arguments;

    if (strstr(usage, "where EXPR") &&
        strcasestr(search->line, " where ")) { /* it takes the rest */
        offer_expressions(search);
        return;
    }
    if (!first && offer_after_keyword(search, usage, name_ending(search->line, gap).text))
        return;
    for (Term term = {0}; next_term(&usage, &term);) {
        if (first ? term.may_be_first
                  : may_be_several_words(&term) || (!term.starts_choice && !*term.keyword.text))
            offer_term(search, term.name.text);
    }
}

/* A word with a hyphen or a slash is tried whole, and then as the end of an expression. */
static void offer_for_command(Search *search, const char *name)
{
    const Command *command = command_of_line(name);
    const char *last = strrchr(name, ' ') + 1, *tail = name_start(name, last + strlen(last));
    const char *arguments = name + strcspn(name, " ");
    const Phrase called = phrase("%.*s", (int)(arguments - name), name);

    if (!command && !definition_find(search->debugger, called.text))
        return;
    arguments += strspn(arguments, " ");
    search->word = tail;
    if (tail[-1] == '$') {
        offer_variables(search);
        return;
    }

    const char *usage = command ? command->usage : "EXPR";

    search->word = last;
    offer_arguments(search, usage, arguments);
    if (search->found->count > 0 || tail == last || (command && command->traits & COMMAND_FILES))
        return;
    search->word = tail;
    offer_arguments(search, usage, arguments);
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

size_t debugger_complete(const Debugger *debugger, const char *line, Candidates *candidates)
{
    const char *name = line + strspn(line, " ");
    Search search = {debugger, line, name, candidates};

    if (strchr(name, ' '))
        offer_for_command(&search, name);
    else
        offer_commands(&search);
    sort_and_thin(candidates);
    return (size_t)(search.word - line);
}
