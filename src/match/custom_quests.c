/* Finding the custom quests, and checking them without keeping anyone waiting. */
#include "match/custom_quests.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "sim/array.h"

static const struct {
    const char *name, *text;
} shipped[] = {
#include "data/custom.rows"
};

typedef struct {
    char *name;
    const char *text; /* of one that is shipped */
    CustomQuest quest;
} Entry;

struct CustomQuests {
    Path folder;
    SimSettings settings;
    LIST(Entry) entries;
    SimError shortfall;

    pthread_t checker;
    bool is_checking;
    pthread_mutex_t lock; /* of each entry's `quest` */
    volatile sig_atomic_t closing;
};

static char *read_text(const CustomQuests *quests, const Entry *entry, SimError *error)
{
    char *path = memory_format("%s/%s", quests->folder.text, entry->name);
    char *text = entry->text ? memory_strdup(entry->text) : scenario_read(path, error);

    free(path);
    if (!text)
        error_locate(error, "%s", entry->name);
    return text;
}

bool custom_quests_set_up(const CustomQuests *quests, int index, Timeline *setup, SimError *error)
{
    const Entry *entry = &quests->entries.items[index];
    char *text = read_text(quests, entry, error);
    const Scenario scenario = {entry->name, text, quests->settings, .interrupt = &quests->closing};
    const bool done = text && scenario_set_up(&scenario, setup, error);

    free(text);
    if (!done)
        text_make_plain(error->text);
    return done;
}

static Phrase without_name(const char *mistake, const char *name)
{
    const size_t length = strlen(name);
    const char *rest = strncmp(mistake, name, length) == 0 ? mistake + length + 1 : mistake;

    return phrase("%s%s", isdigit((unsigned char)*rest) ? "line " : "", rest + (*rest == ' '));
}

static void check(CustomQuests *quests, int index)
{
    CustomQuest quest = custom_quests_get(quests, index);
    Timeline setup;

    quest.state = CUSTOM_MISTAKEN;
    if (custom_quests_set_up(quests, index, &setup, &quest.mistake)) {
        quest.state = CUSTOM_SOUND;
        quest.board = board_of_run(&setup);
        timeline_free(&setup);
    } else {
        quest.brief = without_name(quest.mistake.text, quests->entries.items[index].name);
    }
    pthread_mutex_lock(&quests->lock);
    quests->entries.items[index].quest = quest;
    pthread_mutex_unlock(&quests->lock);
}

static void *check_all(void *context)
{
    CustomQuests *quests = context;

    for (int index = 0; index < custom_quests_count(quests) && !quests->closing; index++)
        check(quests, index);
    return NULL;
}

static void start_checking(CustomQuests *quests)
{
    sigset_t all, usual;

    sigfillset(&all); /* signals are the loop's */
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    quests->is_checking = pthread_create(&quests->checker, NULL, check_all, quests) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

static void add(CustomQuests *quests, const char *name, const char *shipped_text)
{
    Entry entry = {memory_strdup(name), shipped_text, {.state = CUSTOM_UNCHECKED}};
    char *text = read_text(quests, &entry, NULL);

    entry.quest.label = scenario_label(name, text ? text : "");
    LIST_PUSH(&quests->entries, entry);
    free(text);
}

/* Editors keep their own files beside a script, under hidden names. */
static int is_script(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && text_ends_with(entry->d_name, SCENARIO_SUFFIX);
}

static void add_files(CustomQuests *quests)
{
    struct dirent **files = NULL;
    const int count = scandir(quests->folder.text, &files, is_script, alphasort);

    if (count < 0 && errno != ENOENT)
        error_set(&quests->shortfall, CUSTOM_FOLDER "/ can't be read: %s", strerror(errno));
    if (count > CUSTOM_MAX_FILES)
        error_set(&quests->shortfall,
                  CUSTOM_FOLDER "/ has %d scripts, and only the first %d are listed", count,
                  CUSTOM_MAX_FILES);
    for (int i = 0; i < count; i++) {
        if (i < CUSTOM_MAX_FILES)
            add(quests, files[i]->d_name, NULL);
        free(files[i]);
    }
    free(files);
}

CustomQuests *custom_quests_open(const Store *store, int players)
{
    CustomQuests *quests = memory_zeroed(sizeof *quests);

    quests->settings = sim_default_settings(SIM_SURVIVAL);
    quests->settings.players = players;
    pthread_mutex_init(&quests->lock, NULL);
    for (int i = 0; i < COUNT_OF(shipped); i++)
        add(quests, shipped[i].name, shipped[i].text);
    if (store_find(store, FOLDER_SHARED, CUSTOM_FOLDER, &quests->folder))
        add_files(quests);
    start_checking(quests);
    return quests;
}

void custom_quests_close(CustomQuests *quests)
{
    if (!quests)
        return;
    quests->closing = true;
    if (quests->is_checking)
        pthread_join(quests->checker, NULL);
    pthread_mutex_destroy(&quests->lock);
    for (size_t i = 0; i < quests->entries.count; i++)
        free(quests->entries.items[i].name);
    free(quests->entries.items);
    free(quests);
}

int custom_quests_count(const CustomQuests *quests)
{
    return (int)quests->entries.count;
}

CustomQuest custom_quests_get(CustomQuests *quests, int index)
{
    pthread_mutex_lock(&quests->lock);

    const CustomQuest quest = quests->entries.items[index].quest;

    pthread_mutex_unlock(&quests->lock);
    return quest;
}

const char *custom_quests_shortfall(const CustomQuests *quests)
{
    return quests->shortfall.text[0] ? quests->shortfall.text : NULL;
}
