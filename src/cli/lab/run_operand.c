/* The operand RUN. */
#include "cli/lab/run_operand.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/signals.h"
#include "base/text.h"
#include "capture/capture.h"
#include "cli/debug.h"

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

    if (file && start_is_script(file))
        launch->file = NULL;

    const bool ok = launch_check(launch, error);

    launch->file = file;
    return ok;
}

bool run_operand_read(const Launch *launch, Start *start, SimError *error)
{
    Capture capture;

    *start = (Start){launch->settings, .at = launch->at, .bot = launch->bot};
    if (!launch->file)
        return true;
    if (start_is_script(launch->file)) {
        start->script = (ScriptSource){.is_file = true, .text = launch->file};
        return start_read_script(&start->script, error);
    }
    if (!capture_read(&capture, launch->file, READ_STRICT, error))
        return false;
    start->capture = launch->file;
    start->settings = capture.timeline.settings;
    capture_free(&capture);
    return true;
}

Run *run_operand_open(const Launch *launch, SimError *error)
{
    Start start;
    Run *run = NULL;

    if (!run_operand_read(launch, &start, error))
        return NULL;

    Trial *trial = trial_new(&(TrialPlan){start.settings, script_settings, .stop = signals_flag()});

    if (start_trial(&start, trial, error) == STATUS_OK)
        run = trial_finish(trial);
    else
        trial_free(trial);
    free(start.script.contents);
    return run;
}
