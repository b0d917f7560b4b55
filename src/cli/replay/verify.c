/* crimson replay verify. */
#include <stdlib.h>

#include "base/compat.h"
#include "base/pool.h"
#include "base/walk.h"
#include "cli/cli.h"
#include "cli/replay/verify_options.h"

static const char help[] =
    "Usage: crimson replay verify [OPTION...] FILE|FOLDER...\n"
    "\n"
    "Plays each capture again, and compares the world with its checkpoints.\n"
    "\n" VERIFY_HELP "  --jobs N           verify N files at once (default: the processors)\n"
    "  --json             print a JSON object for each file, then one for the summary\n"
    "\n"
    "Exit status: 0 if all match, 1 if any diverges, 2 if any cannot be read.\n";

typedef struct {
    bool json, help;
    int32_t threads;
    VerifyOptions options;
    FoundList files;
    size_t counts[STATUS_BAD_INPUT + 1];
} Session;

static void print_json(const Session *session, const char *path, const Verification *result)
{
    static const char *const results[] = {"pass", "fail", "error"};
    json_t *object =
        json_pack("{so ss}", "file", report_string(path), "result", results[result->status]);

    if (result->message.text[0]) {
        json_object_set_new(object, result->status == STATUS_BAD_INPUT ? "error" : "warning",
                            report_string(result->message.text));
    }
    if (result->status == STATUS_OK) {
        const Tally *tally = &result->verdict.tally;

        json_object_update_new(object, json_pack("{si sI sI}", "ticks", result->verdict.tick,
                                                 "values", (json_int_t)tally->values, "checkpoints",
                                                 (json_int_t)tally->checkpoints));
        verify_report_leeway(object, &session->options.leeway, tally);
    }
    if (result->status == STATUS_FAILED) {
        char *command = debug_command_for(path, result->verdict.tick);

        report_divergence_json(&result->verdict, object);
        json_object_set_new(object, "debug", report_string(command));
        free(command);
    }
    report_json(object);
}

static void print_pass(const Session *session, const char *path, const Verdict *verdict)
{
    if (session->files.count > 1)
        report_line("PASS: All %d ticks match (%s)", verdict->tick, path);
    else
        report_line("PASS: All %d ticks match", verdict->tick);
    report_line("Compared: %s", tally_phrase(&verdict->tally).text);
    leeway_print(stdout, &session->options.leeway, &verdict->tally);
}

static void print_text(const Session *session, const char *path, const Verification *result)
{
    if (result->message.text[0])
        text_complain("%s", result->message.text);
    if (result->status == STATUS_OK)
        print_pass(session, path, &result->verdict);
    if (result->status == STATUS_FAILED) {
        report_line("FAIL: %s diverges", path);
        divergence_print(stdout, &result->verdict);
        debug_command_print(stdout, path, result->verdict.tick);
    }
}

static void verify(const void *context, Task *task)
{
    const Session *session = context;
    const Found *file = &session->files.items[task->index];
    Verification *result = task->result;

    if (file->problem) {
        result->status = STATUS_BAD_INPUT;
        error_set(&result->message, "%s: %s", file->path, file->problem);
    } else {
        *result = verification_of(file->path, &session->options, &task->stop);
    }
}

static bool report(void *context, size_t index, void *verification)
{
    Session *session = context;
    const Verification *result = verification;
    const char *path = session->files.items[index].path;

    session->counts[result->status]++;
    (session->json ? print_json : print_text)(session, path, result);
    return fflush(stdout) == 0;
}

static void release(void *verification)
{
    verdict_free(&((Verification *)verification)->verdict);
}

static Status summarise(const Session *session)
{
    const size_t *counts = session->counts;

    if (session->json) {
        report_json(json_pack("{s{sI sI sI}}", "summary", "passed", (json_int_t)counts[STATUS_OK],
                              "failed", (json_int_t)counts[STATUS_FAILED], "unreadable",
                              (json_int_t)counts[STATUS_BAD_INPUT]));
    } else if (session->files.count > 1) {
        printf("%zu files: %zu passed, %zu failed, %zu unreadable\n", session->files.count,
               counts[STATUS_OK], counts[STATUS_FAILED], counts[STATUS_BAD_INPUT]);
    }
    if (counts[STATUS_BAD_INPUT] > 0)
        return STATUS_BAD_INPUT;
    return counts[STATUS_FAILED] > 0 ? STATUS_FAILED : STATUS_OK;
}

static bool take_option(Session *session, int option, const char *argument, SimError *error)
{
    switch (option) {
    case 'j':
        return option_number("--jobs", argument, 1, POOL_MAX_THREADS, &session->threads, error);
    case 'J':
        return session->json = true;
    case 'h':
        return session->help = true;
    default:
        return verify_take_option(&session->options, option, argument, error);
    }
}

static bool parse(int argc, char **argv, Session *session, SimError *error)
{
    static const struct option options[] = {
        VERIFY_OPTIONS,
        {"jobs", required_argument, NULL, 'j'},
        {"json", no_argument, NULL, 'J'},
        HELP_OPTION,
        {0},
    };

    for (int option; (option = getopt_long(argc, argv, ":hj:", options, NULL)) != -1;) {
        if (!take_option(session, option, option_argument(option, argv), error))
            return false;
    }
    return session->help || optind < argc || error_set(error, "there is no file to verify");
}

static Status verify_all(Session *session, char **paths)
{
    static const char *const endings[] = {".json", ".json.gz", NULL};

    for (; *paths; paths++)
        walk_find(&session->files, *paths, endings, "the folder has no .json or .json.gz files");
    pool_run(&(Pool){.count = session->files.count,
                     .result_size = sizeof(Verification),
                     .threads = session->threads,
                     .activity = "Verifying",
                     .work = verify,
                     .take = report,
                     .release = release,
                     .context = session});
    return summarise(session);
}

Status replay_verify_main(int argc, char **argv)
{
    Session session = {.threads = compat_processors()};
    Status status = STATUS_OK;
    SimError error;

    if (!parse(argc, argv, &session, &error))
        status = usage_error("crimson replay verify", &error);
    else if (session.help)
        fputs(help, stdout);
    else
        status = verify_all(&session, argv + optind);
    walk_free(&session.files);
    leeway_free(&session.options.leeway);
    return status;
}
