/* Grouping failures by their clues, the most widely shared first. */
#include "lab/fuzz/suspect.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "lab/fuzz/reach.h"
#include "lab/shrink/reduction.h"

static const Clue *find_clue(const Clues *clues, const char *text)
{
    for (size_t i = 0; i < clues->count; i++) {
        if (strcmp(clues->items[i].text, text) == 0)
            return &clues->items[i];
    }
    return NULL;
}

static void add_clue(Clues *clues, ClueWeight weight, const char *noun, const char *name)
{
    Clue clue = {.weight = weight};

    snprintf(clue.text, sizeof clue.text, "%s%s%s", noun, name ? " " : "", name ? name : "");
    if (!find_clue(clues, clue.text))
        LIST_PUSH(clues, clue);
}

static void add_named(Clues *clues, ClueWeight weight, NameSet set, int32_t id)
{
    add_clue(clues, weight, names_noun(set), name_of(set, id));
}

/* A thing is one clue, however it was come by. Any other command is its first word. */
static void add_edit(Clues *clues, const Edit *edit)
{
    const bool is_gate = edit->kind >= EDIT_CONSOLE && edit->kind <= EDIT_FREEZE;
    char line[EDIT_LINE_SIZE];

    switch (edit->kind) {
    case EDIT_GIVE:
        add_named(clues, edit->id == PLAIN_WEAPON ? CLUE_NEEDED : CLUE_TELLING, NAMES_WEAPON,
                  edit->id);
        break;
    case EDIT_SPAWN:
        add_named(clues, edit->id == PLAIN_TEMPLATE ? CLUE_NEEDED : CLUE_TELLING, NAMES_TEMPLATE,
                  edit->id);
        break;
    case EDIT_PERK:
        add_named(clues, CLUE_TELLING, NAMES_PERK, edit->id);
        break;
    case EDIT_BONUS:
    case EDIT_DROP:
        add_named(clues, CLUE_TELLING, NAMES_BONUS, edit->id);
        if (edit->id == BONUS_WEAPON && edit->amount != DEFAULT_AMOUNT)
            add_named(clues, CLUE_TELLING, NAMES_WEAPON, edit->amount);
        break;
    default:
        edit_format(edit, line);
        line[strcspn(line, " ")] = '\0';
        add_clue(clues, is_gate ? CLUE_TELLING : CLUE_NEEDED, line,
                 edit->kind == EDIT_SET ? field_of(edit->field)->name : NULL);
    }
}

static void add_settings(Clues *clues, const SimSettings *settings)
{
    if (settings->mode != SIM_SURVIVAL)
        add_named(clues, CLUE_NEEDED, NAMES_MODE, (int32_t)settings->mode);
    if (settings->mode == SIM_QUEST)
        add_named(clues, CLUE_NEEDED, NAMES_QUEST, settings->quest);
    if (settings->players > 1)
        add_clue(clues, CLUE_NEEDED, "two players", NULL);
    if (settings->hardcore)
        add_clue(clues, CLUE_TELLING, "hardcore", NULL);
    if (settings->retries > 0)
        add_clue(clues, CLUE_TELLING, "retries", NULL);
}

/* A creature that one run needs an edit for may come by itself in another. */
static void add_seen(Clues *clues, const Timeline *timeline)
{
    World *world = memory_resize(NULL, sizeof *world);
    Reach reach = {0};

    for (timeline_start(timeline, world); world->tick < timeline->length; reach_note(&reach, world))
        timeline_play_tick(timeline, world);
    free(world);
    for (PartKind kind = PART_WEAPON; kind <= PART_TEMPLATE; kind++) {
        for (int32_t id = 0; id < PART_IDS; id++) {
            if (reach.runs[kind][id] > 0)
                add_named(clues, CLUE_SEEN, part_names(kind), id);
        }
    }
}

Clues clues_of(const Timeline *timeline)
{
    Clues clues = {0};

    add_settings(&clues, &timeline->settings);
    for (size_t i = 0; i < timeline->edits.count; i++)
        add_edit(&clues, &TRACK_AT(&timeline->edits, i).edit);
    add_seen(&clues, timeline);
    return clues;
}

void failure_blame(Failure *failure, const char *invariant)
{
    const char *text = failure->explanation.text;

    fault_explain(invariant, &failure->timeline, &failure->explanation);

    const char *values = strstr(text, ": left is ");

    for (size_t i = 0; i < failure->clues.count; i++)
        failure->clues.items[i].weight = MIN(failure->clues.items[i].weight, CLUE_NEEDED);
    add_clue(&failure->clues, CLUE_BLAMED, "false:",
             phrase("%.*s", (int)(values ? (size_t)(values - text) : strlen(text)), text).text);
}

static bool has_telling(const Clues *clues)
{
    for (size_t i = 0; i < clues->count; i++) {
        if (clues->items[i].weight >= CLUE_TELLING)
            return true;
    }
    return false;
}

static bool is_like(const Failure *failure, const Failure *model)
{
    for (size_t i = 0; i < model->clues.count; i++) {
        const Clue *clue = &model->clues.items[i];

        if (clue->weight >= CLUE_TELLING && !find_clue(&failure->clues, clue->text))
            return false;
    }
    return failure->result.end == model->result.end;
}

bool failure_take_after(Failure *failure, const Failure *earlier, size_t count, bool rashly)
{
    for (const Failure *model = earlier; model < earlier + count; model++) {
        if ((rashly || has_telling(&model->clues)) && is_like(failure, model)) {
            failure->clues.count = 0;
            for (size_t i = 0; i < model->clues.count; i++)
                LIST_PUSH(&failure->clues, model->clues.items[i]);
            return failure->borrows = true;
        }
    }
    return false;
}

/* A clue that may stand for a suspect. "" is for all those of an end that have no telling one. */
typedef struct {
    ShellEnd end;
    const char *text;
    size_t votes;
} Key;

static bool fits(const Failure *failure, const Key *key)
{
    return failure->result.end == key->end &&
           (*key->text ? find_clue(&failure->clues, key->text) != NULL
                       : !has_telling(&failure->clues));
}

typedef LIST(Key) Keys;

static void offer_key(Keys *keys, Key key)
{
    for (size_t i = 0; i < keys->count; i++) {
        if (keys->items[i].end == key.end && strcmp(keys->items[i].text, key.text) == 0)
            return;
    }
    LIST_PUSH(keys, key);
}

static Keys keys_of(const Failure *failures, size_t count)
{
    Keys keys = {0};

    for (const Failure *failure = failures; failure < failures + count; failure++) {
        offer_key(&keys, (Key){failure->result.end, .text = ""});
        for (size_t i = 0; i < failure->clues.count; i++) {
            if (failure->clues.items[i].weight >= CLUE_TELLING)
                offer_key(&keys, (Key){failure->result.end, .text = failure->clues.items[i].text});
        }
    }
    return keys;
}

static bool is_less(const Failure *a, const Failure *b)
{
    if (a->borrows != b->borrows)
        return b->borrows;
    if (a->timeline.length != b->timeline.length)
        return a->timeline.length < b->timeline.length;
    return timeline_bytes(&a->timeline) < timeline_bytes(&b->timeline);
}

static void join(Suspect *suspect, const Failure *failure)
{
    Clues shared = {0};

    for (size_t i = 0; i < failure->clues.count; i++) {
        const Clue *mine = &failure->clues.items[i],
                   *theirs = find_clue(&suspect->clues, mine->text);

        if (theirs || !suspect->least)
            LIST_PUSH(&shared, theirs && theirs->weight > mine->weight ? *theirs : *mine);
    }
    free(suspect->clues.items);
    suspect->clues = shared;
    if (!suspect->least || is_less(failure, suspect->least))
        suspect->least = failure;
    LIST_PUSH(&suspect->indices, failure->index);
}

static void keep_the_needed(Clues *clues)
{
    size_t kept = 0;

    for (size_t i = 0; i < clues->count; i++) {
        if (clues->items[i].weight != CLUE_SEEN && clues->items[i].weight != CLUE_BLAMED)
            clues->items[kept++] = clues->items[i];
    }
    clues->count = kept;
}

static const Key *most_shared(Keys *keys, const Failure *failures, const bool *placed, size_t count)
{
    const Key *best = keys->items;

    for (Key *key = keys->items; key < keys->items + keys->count; key++) {
        key->votes = 0;
        for (size_t i = 0; i < count; i++)
            key->votes += !placed[i] && fits(&failures[i], key);
        if (key->votes > best->votes)
            best = key;
    }
    return best;
}

Suspects suspects_of(const Failure *failures, size_t count)
{
    Keys keys = keys_of(failures, count);
    bool *placed = memory_zeroed(count + 1);
    Suspects suspects = {0};

    for (size_t left = count; left > 0;) {
        const Key *key = most_shared(&keys, failures, placed, count);
        Suspect suspect = {0};

        for (size_t i = 0; i < count; i++) {
            if (!placed[i] && fits(&failures[i], key)) {
                placed[i] = true;
                join(&suspect, &failures[i]);
            }
        }
        keep_the_needed(&suspect.clues);
        left -= suspect.indices.count;
        LIST_PUSH(&suspects, suspect);
    }
    free(placed);
    free(keys.items);
    return suspects;
}

void suspects_free(Suspects *suspects)
{
    for (size_t i = 0; i < suspects->count; i++) {
        free(suspects->items[i].clues.items);
        free(suspects->items[i].indices.items);
    }
    free(suspects->items);
}
