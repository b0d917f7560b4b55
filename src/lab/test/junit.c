/* JUnit XML. It has no times, so that the same results make the same file. */
#include "lab/test/junit.h"

#include <stdlib.h>
#include <string.h>

#include "base/atomic_file.h"
#include "base/text.h"

/* By XML 1.0, less the control codes that it merely discourages. */
static bool is_xml_character(uint32_t character)
{
    return character == '\n' || character == '\t' || (character >= ' ' && character < 0x7f) ||
           (character >= 0xa0 && character < 0xd800) ||
           (character >= 0xe000 && character < TEXT_INVALID) ||
           (character >= 0x10000 && character <= 0x10ffff);
}

static void put_text(FILE *out, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        const char *start = text;
        const uint32_t character = text_next(&text);

        if (!is_xml_character(character))
            fputc('?', out);
        else if (strchr("<>&\"", *start))
            fprintf(out, "&#%d;", *start);
        else
            fwrite(start, 1, (size_t)(text - start), out);
    }
}

static void put_attribute(FILE *out, const char *name, const char *text, size_t length)
{
    fprintf(out, " %s=\"", name);
    put_text(out, text, length);
    fputc('"', out);
}

static void put_element(FILE *out, const char *name, const char *text, bool has_message)
{
    fprintf(out, "      <%s", name);
    if (has_message)
        put_attribute(out, "message", text, strcspn(text, "\n"));
    fputc('>', out);
    put_text(out, text, strlen(text));
    fprintf(out, "</%s>\n", name);
}

static void open_cases(JUnit *junit)
{
    *junit = (JUnit){0};
    junit->cases = memory_stream(&junit->text, &junit->size);
}

void junit_add(JUnit *junit, const char *path, const TestResult *result)
{
    static const char *const elements[] = {"system-err", "failure", "error"};
    const char *slash = strrchr(path, '/');
    FILE *out = junit->cases;

    junit->counts[result->status]++;
    fputs("    <testcase", out);
    put_attribute(out, "classname", slash ? path : ".", slash ? (size_t)(slash - path) : 1);
    put_attribute(out, "name", path, strlen(path));
    if (result->status == STATUS_OK && !*result->details) {
        fputs("/>\n", out);
        return;
    }
    fputs(">\n", out);
    put_element(out, elements[result->status], result->details, result->status != STATUS_OK);
    if (result->output && *result->output)
        put_element(out, "system-out", result->output, false);
    fputs("    </testcase>\n", out);
}

static void print_file(const JUnit *junit, FILE *out)
{
    const size_t *counts = junit->counts;
    const Phrase totals =
        phrase("name=\"crimson\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"",
               counts[STATUS_OK] + counts[STATUS_FAILED] + counts[STATUS_BAD_INPUT],
               counts[STATUS_FAILED], counts[STATUS_BAD_INPUT]);

    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", out);
    fprintf(out, "<testsuites %s>\n  <testsuite %s skipped=\"0\">\n", totals.text, totals.text);
    fputs(junit->text, out);
    fputs("  </testsuite>\n</testsuites>\n", out);
}

bool junit_finish(JUnit *junit, const char *path, SimError *error)
{
    AtomicFile file;
    const bool opened = atomic_file_open(&file, path, error);

    fclose(junit->cases);
    if (opened)
        print_file(junit, file.stream);
    free(junit->text);
    return opened && atomic_file_commit(&file, error);
}

bool junit_begin(JUnit *junit, const char *path, SimError *error)
{
    char cause[] = "the tests were stopped before they had all run";
    Destination there;

    if (!atomic_file_check(path, error))
        return false;
    if (destination_find(&there, path) &&
        (there.kind == DESTINATION_FILE || there.kind == DESTINATION_NEW)) {
        open_cases(junit);
        junit_add(junit, "unfinished", &(TestResult){STATUS_BAD_INPUT, .details = cause});
        if (!junit_finish(junit, path, error))
            return false;
    }
    open_cases(junit);
    return true;
}
