/* A search for what the last word of a line could be. */
#pragma once

#include <ctype.h>
#include <string.h>

#include "debug/interpreter.h"

typedef struct {
    const Debugger *debugger;
    const char *line;
    const char *word; /* the end of the line, which is being completed */
    Candidates *found;
} Search;

static inline void offer(const Search *search, const char *name, const char *suffix)
{
    if (*name && strncasecmp(name, search->word, strlen(search->word)) == 0)
        LIST_PUSH(search->found, memory_strdup(phrase("%s%s", name, suffix).text));
}

static inline void offer_names(const Search *search, NameSet set)
{
    for (int32_t id = 0; set != NAMES_NONE && id < names_limit(set); id++) {
        if (name_of(set, id))
            offer(search, name_of(set, id), "");
    }
}

static inline void offer_pools(const Search *search)
{
    for (int group = 0; group < GROUP_COUNT; group++) {
        if (field_groups[group].slots > 1)
            offer(search, field_groups[group].name, "");
    }
}

static inline bool is_command(const Search *search, const char *name)
{
    const Command *command = command_of_line(search->line + strspn(search->line, " "));

    return command && strcmp(command->name, name) == 0;
}

static inline const char *name_start(const char *line, const char *end)
{
    while (end > line && (isalnum((unsigned char)end[-1]) || end[-1] == '_'))
        end--;
    return end;
}

static inline Phrase name_ending(const char *line, const char *end)
{
    const char *start = name_start(line, end);

    return phrase("%.*s", (int)(end - start), start);
}

/* What could stand there in a path, and in any expression. */
void offer_paths(const Search *search);
void offer_expressions(const Search *search);
