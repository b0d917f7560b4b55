/* The operand RUN. */
#include "cli/lab/run_operand.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/signals.h"
#include "base/text.h"
#include "capture/capture.h"
#include "cli/debug.h"
#include "debug/scenario.h"
#include "run/setup.h"

/* A mode, perhaps with its quest, in two words or one; or a file. */
static bool take_words(Launch *launch, char **words, SimError *error)
{
    static const char quest[] = "quest ";
    struct stat file;

    if (*words && stat(*words, &file) == 0 && !S_ISDIR(file.st_mode)) {
        if (!S_ISREG(file.st_mode))
            return error_set(error, "%s: it is read more than once, so it can't be a pipe", *words);
        launch->file = *words++;
    } else if (*words && strncasecmp(*words, quest, strlen(quest)) == 0) {
        if (!launch_take_option(launch, ARG_QUEST, *words++ + strlen(quest), error))
            return false;
    } else if (*words && strpbrk(*words, "./")) {
        launch->file = *words++; /* reading it will say what is wrong */
    } else if (*words) {
        if (!launch_take_option(launch, ARG_MODE, *words++, error))
            return false;
        if (*words && launch->settings.mode == SIM_QUEST &&
            !launch_take_option(launch, ARG_QUEST, *words++, error))
            return false;
    }
    return !*words || error_set(error, "unexpected '%s': there is one RUN", *words);
}

bool run_operand_parse(Launch *launch, char **words, SimError *error)
{
    if (!take_words(launch, words, error))
        return false;

    /* Unlike a capture, a script takes whatever settings it doesn't name. */
    const char *file = launch->file;

    if (file && scenario_is_script(file))
        launch->file = NULL;

    const bool ok = launch_check(launch, error);

    launch->file = file;
    return ok;
}

bool run_operand_read(const Launch *launch, Start *start, SimError *error)
{
    Capture capture;

    *start = (Start){launch->settings, launch->file, launch->at, launch->bot};
    if (!launch->file)
        return true;
    if (scenario_is_script(launch->file))
        return access(launch->file, R_OK) == 0 ||
               error_set(error, "%s: %s", launch->file, strerror(errno));
    if (!capture_read(&capture, launch->file, READ_STRICT, error))
        return false;
    start->settings.seed = capture.timeline.settings.seed;
    capture_free(&capture);
    return true;
}

/* What the script has set up becomes a custom quest, so that what is made of it can be raced. */
static Run *seal(Run *run, const char *path)
{
    if (run_world(run)->outcome != OUTCOME_RUNNING || run_world(run)->phase != 0)
        return run;

    char *text = scenario_read(path, NULL);
    Timeline setup = setup_seal(run, scenario_label(path, text ? text : "").title);

    run_free(run);
    run = setup_open(&setup, KEYFRAME_BYTES_PLAY);
    timeline_free(&setup);
    free(text);
    return run;
}

Run *run_operand_open(const Launch *launch, SimError *error)
{
    Trial *trial = trial_new(&(TrialPlan){{launch->settings, launch->file, launch->at, launch->bot},
                                          script_settings,
                                          .stop = signals_flag()});

    if (!trial_begin(trial, error)) {
        trial_free(trial);
        return NULL;
    }

    Run *run = trial_finish(trial);

    return launch->file && scenario_is_script(launch->file) ? seal(run, launch->file) : run;
}
