/* crimson replay verify. */
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/batch.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/report.h"

enum { MAX_JOBS = 256 };

static const char help[] =
    "Usage: crimson replay verify [OPTION...] FILE|FOLDER...\n"
    "\n"
    "Plays each capture again, and compares the world with its checkpoints.\n"
    "\n"
    "  --exact            allow floats no tolerance\n"
    "  --lenient          only warn of unknown names\n"
    "  --jobs N           verify N files at once (default: the processors)\n"
    "  --json             print a JSON object for each file, then one for the summary\n"
    "\n"
    "Exit status: 0 if all match, 1 if any diverges, 2 if any cannot be read.\n";

typedef struct {
    bool json, help, shows_progress;
    long long threads;
    size_t total, counts[STATUS_BAD_INPUT + 1];
} Session;

static void print_json(const Job *job)
{
    static const char *const results[] = {"pass", "fail", "error"};
    json_t *object =
        json_pack("{so ss}", "file", report_string(job->path), "result", results[job->status]);

    if (job->message.text[0]) {
        json_object_set_new(object, job->status == STATUS_BAD_INPUT ? "error" : "warning",
                            report_string(job->message.text));
    }
    if (job->status == STATUS_OK)
        json_object_set_new(object, "ticks", json_integer(job->verdict.tick));
    if (job->status == STATUS_FAILED) {
        char *command = report_debug_command(job->path, job->verdict.tick);

        report_divergence_json(&job->verdict, object);
        json_object_set_new(object, "debug", report_string(command));
        free(command);
    }
    report_json(object);
}

static void print_text(const Job *job, bool one_of_many)
{
    if (job->message.text[0])
        text_complain("%s", job->message.text);
    if (job->status == STATUS_OK && one_of_many)
        report_line("PASS: All %d ticks match (%s)", job->verdict.tick, job->path);
    else if (job->status == STATUS_OK)
        report_line("PASS: All %d ticks match", job->verdict.tick);
    if (job->status == STATUS_FAILED) {
        char *command = report_debug_command(job->path, job->verdict.tick);

        report_line("FAIL: %s diverges", job->path);
        report_divergence(&job->verdict);
        report_line("Debug: %s", command);
        free(command);
    }
}

static void show_progress(const Session *session, bool shown)
{
    const size_t done = session->counts[0] + session->counts[1] + session->counts[2];

    if (!session->shows_progress || done == session->total)
        return;
    if (shown)
        fprintf(stderr, "Verifying %zu of %zu...\r", done + 1, session->total);
    else
        fprintf(stderr, "%40s\r", "");
}

static bool finished(const Job *job, void *context)
{
    Session *session = context;

    show_progress(session, false);
    session->counts[job->status]++;
    if (session->json)
        print_json(job);
    else
        print_text(job, session->total > 1);

    const bool written = fflush(stdout) == 0;

    show_progress(session, written);
    return written;
}

static Status summarise(const Session *session)
{
    const size_t *counts = session->counts;

    if (session->json) {
        report_json(json_pack("{s{sI sI sI}}", "summary", "passed", (json_int_t)counts[STATUS_OK],
                              "failed", (json_int_t)counts[STATUS_FAILED], "unreadable",
                              (json_int_t)counts[STATUS_BAD_INPUT]));
    } else if (session->total > 1) {
        printf("%zu files: %zu passed, %zu failed, %zu unreadable\n", session->total,
               counts[STATUS_OK], counts[STATUS_FAILED], counts[STATUS_BAD_INPUT]);
    }
    if (counts[STATUS_BAD_INPUT] > 0)
        return STATUS_BAD_INPUT;
    return counts[STATUS_FAILED] > 0 ? STATUS_FAILED : STATUS_OK;
}

static bool parse(int argc, char **argv, Session *session, Batch *batch, SimError *error)
{
    static const struct option options[] = {
        {"exact", no_argument, NULL, 'e'},
        {"lenient", no_argument, NULL, 'l'},
        {"jobs", required_argument, NULL, 'j'},
        {"json", no_argument, NULL, 'J'},
        HELP_OPTION,
        {0},
    };

    for (int option; (option = getopt_long(argc, argv, ":hj:", options, NULL)) != -1;) {
        if (option == '?' || option == ':')
            return option_error(option, argv[optind - 1], error);
        if (option == 'j' && !text_to_int(optarg, 1, MAX_JOBS, &session->threads, error))
            return error_locate(error, "--jobs");
        if (option == 'e')
            batch->options |= COMPARE_EXACT;
        if (option == 'l')
            batch->strictness = READ_LENIENT;
        session->json |= option == 'J';
        session->help |= option == 'h';
    }
    return session->help || optind < argc || error_set(error, "there is no file to verify");
}

static int processors(void)
{
    cpu_set_t usable;

    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
}

Status replay_verify_main(int argc, char **argv)
{
    Session session = {.threads = processors()};
    Batch batch = {0};
    SimError error;

    if (!parse(argc, argv, &session, &batch, &error))
        return usage_error("crimson replay verify", &error);
    if (session.help) {
        fputs(help, stdout);
        return STATUS_OK;
    }
    for (int i = optind; i < argc; i++)
        batch_add(&batch, argv[i]);
    session.total = batch.jobs.count;
    session.shows_progress = isatty(STDERR_FILENO);
    show_progress(&session, true);
    batch_run(&batch, (int)session.threads, finished, &session);
    batch_free(&batch);
    return summarise(&session);
}
