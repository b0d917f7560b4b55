/* Running a script for the run that it leaves. */
#include "debug/scenario.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/pool.h"
#include "debug/interpreter.h"
#include "run/setup.h"

enum { GZIP_MARK = 0x1f };

static const char *past_mark(const char *text)
{
    return text + (strncmp(text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0);
}

/* Opening never waits, as it would for a FIFO. */
static FILE *open_regular(const char *path, SimError *error)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    FILE *stream = NULL;

    if (file >= 0 && fstat(file, &status) == 0 && !S_ISREG(status.st_mode))
        error_set(error, "not a regular file");
    else if (file < 0 || !(stream = fdopen(file, "r")))
        error_set(error, "%s", strerror(errno));
    if (!stream && file >= 0)
        close(file);
    return stream;
}

/* A regular file's first byte that is no blank; or else 0. A pipe must be left unread. */
static int first_byte(const char *path)
{
    char head[256] = "";
    struct stat status;
    FILE *stream = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "re") : NULL;

    if (!stream)
        return 0;
    head[fread(head, 1, sizeof head - 1, stream)] = '\0';
    fclose(stream);
    return (unsigned char)past_mark(head)[strspn(past_mark(head), " \t\r\n")];
}

bool scenario_is_script(const char *path)
{
    const int first = first_byte(path);

    if (text_ends_with(path, SCENARIO_SUFFIX))
        return first != '{' && first != GZIP_MARK;
    return !text_ends_with(path, ".json") && !text_ends_with(path, ".gz") &&
           (first == '#' || isalpha(first));
}

char *scenario_read(const char *path, SimError *error)
{
    FILE *stream = open_regular(path, error);
    char *text = stream ? text_read_all(stream, SCENARIO_MAX_BYTES, error) : NULL;

    if (stream)
        fclose(stream);
    return text;
}

static char *text_of(const Scenario *scenario, SimError *error)
{
    char *text =
        scenario->text ? memory_strdup(scenario->text) : scenario_read(scenario->path, error);

    if (!text)
        error_locate(error, "%s", scenario->path);
    return text;
}

static void drop_line(void *context, ReplyKind kind, const char *text)
{
    (void)context, (void)kind, (void)text;
}

static bool lend_variables(Debugger *debugger, const Variables *variables, SimError *error)
{
    for (size_t i = 0; variables && i < variables->list.count; i++) {
        const Variable *lent = variables->list.items[i];

        if (!variables_set(&debugger->variables, lent->name, lent->value, lent->word, error))
            return false;
    }
    return true;
}

static bool report_failure(const Debugger *debugger, const char *path, SimError *error)
{
    const DebuggerFailure *failure = debugger_failure(debugger);

    if (failure)
        return error_set(error, "%s", failure->cause.text) ||
               error_locate(error, "%s:%d", path, failure->line);
    return !interrupted(debugger) || error_set(error, "%s: interrupted", path);
}

static Run *run_text(const Scenario *scenario, const char *text, SimError *error)
{
    const DebuggerConfig config = {
        .sink.line = drop_line,
        .kiosk = true,
        .confiner = "a custom quest",
        .headless = !scenario->seen,
        .defaults = &scenario->settings,
        .interrupt = scenario->interrupt,
    };
    Timeline start = {.settings = scenario->settings};
    Run *run = (scenario->seen ? run_open : run_open_headless)(&start, KEYFRAME_BYTES_PLAY);
    Debugger *debugger = debugger_new(&run, &config);
    bool done = debugger_set_variable(debugger, "seed", phrase("%u", scenario->settings.seed).text,
                                      error) &&
                lend_variables(debugger, scenario->variables, error);

    if (done) {
        debugger_run_text(debugger, text, scenario->path, 1);
        done = report_failure(debugger, scenario->path, error) &&
               (scenario->at == 0 || interpreter_seek(debugger, scenario->at, error));
    }
    debugger_free(debugger);
    run_set_interrupt(run, NULL);
    if (!done)
        run_free(run);
    return done ? run : NULL;
}

/* The run, held where the script left it. NULL for a mistake: "FILE:LINE: cause". */
static Run *scenario_open(const Scenario *scenario, SimError *error)
{
    char *text = text_of(scenario, error);
    Run *run = text ? run_text(scenario, text, error) : NULL;

    free(text);
    return run;
}

bool interpreter_open_script(Debugger *debugger, const char *path, SimError *error)
{
    const Scenario scenario = {
        .path = path,
        .settings = run_timeline(*debugger->run)->settings,
        .seen = !debugger->config.headless,
        .variables = &debugger->variables,
        .interrupt = debugger->config.interrupt,
    };
    Run *run = scenario_open(&scenario, error);

    if (!run)
        return false;
    run_set_keyframe_bytes(run, keyframe_bytes_to_seek(debugger->config.kiosk));
    if (run_has_bot(*debugger->run) && !run_has_bot(run) && run_world(run)->phase == 0)
        run_set_bot(run, true);
    interpreter_replace_run(debugger, run, NULL);
    return true;
}

/* Copies a line without its outer blanks, made plain, and cut between two characters. */
static void copy_line(char *to, size_t size, const char *line, size_t length)
{
    for (; length > 0 && isblank((unsigned char)*line); length--)
        line++;
    if (length >= size) {
        for (length = size - 1; length > 0 && (line[length] & 0xc0) == 0x80;)
            length--;
    }
    while (length > 0 && isblank((unsigned char)line[length - 1]))
        length--;
    snprintf(to, size, "%.*s", (int)length, line);
    text_make_plain(to);
}

/* From the first line that is "# NAME: ...", if there is one. */
static void copy_comment(char *to, size_t size, const char *text, const char *name)
{
    for (const char *at = past_mark(text); *at; at += strcspn(at, "\n")) {
        at += strspn(at, " \t\r\n");
        if (*at != '#')
            continue;
        at += strspn(at, "# \t");
        if (strncasecmp(at, name, strlen(name)) != 0)
            continue;
        at += strlen(name);
        at += strspn(at, " \t");
        if (*at == ':') {
            copy_line(to, size, at + 1, strcspn(at + 1, "\r\n"));
            return;
        }
    }
}

ScenarioLabel scenario_label(const char *path, const char *text)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const size_t suffix = text_ends_with(name, SCENARIO_SUFFIX) ? strlen(SCENARIO_SUFFIX) : 0;
    ScenarioLabel label = {0};

    copy_comment(label.title, sizeof label.title, text, "title");
    copy_comment(label.about.text, sizeof label.about.text, text, "about");
    if (!label.title[0])
        copy_line(label.title, sizeof label.title, name, strlen(name) - suffix);
    if (!title_check(label.title, NULL))
        strcpy(label.title, "Untitled");
    return label;
}

typedef struct {
    Scenario scenario;
    Timeline *setup;
    SimError *error;
    bool done;
} Job;

static void set_up(const void *context, Task *task)
{
    Job *job = *(Job *const *)context;

    job->scenario.interrupt = &task->stop;

    Run *run = scenario_open(&job->scenario, job->error);

    job->done = run && run_world(run)->outcome == OUTCOME_RUNNING;
    if (job->done) {
        *job->setup = setup_seal(run, scenario_label(job->scenario.path, job->scenario.text).title);
    } else if (run) {
        error_set(job->error, "%s: the run is over by the script's end", job->scenario.path);
    } else if (task->stop == TASK_OVERDUE) {
        const SimError cause = *job->error;

        error_set(job->error, "%.400s, since the script had not ended after %d seconds", cause.text,
                  SCENARIO_SECONDS);
    }
    run_free(run);
}

static bool go_on(void *context, size_t index, void *result)
{
    (void)context, (void)index, (void)result;
    return true;
}

/* One command can take minutes if the script has made its ticks costly, so a pool watches it. */
bool scenario_set_up(const Scenario *scenario, Timeline *setup, SimError *error)
{
    char *text = text_of(scenario, error);
    Job job = {*scenario, setup, error, false}, *context = &job;
    const Pool pool = {
        .count = 1,
        .result_size = 1,
        .threads = 1,
        .seconds = SCENARIO_SECONDS,
        .interrupt = scenario->interrupt,
        .work = set_up,
        .take = go_on,
        .context = &context,
    };

    job.scenario.text = text;
    if (text)
        pool_run(&pool);
    free(text);
    return job.done;
}
