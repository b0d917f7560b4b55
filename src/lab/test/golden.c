/* Files of expected output, and diffs. */
#include "lab/test/golden.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>

#include "base/atomic_file.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    CONTEXT_LINES = 3,
    LINES_SHOWN = 200,
    LINE_BYTES_SHOWN = 4096,
    REACH = 400, /* how many lines may differ before the two are no longer expected to meet */
};

/* Where each line starts, and then where the text ends. */
typedef LIST(const char *) Lines;

/* A place in both texts, or the lengths of a stretch of both. */
typedef struct {
    size_t old, now;
} Pair;

typedef struct {
    Lines old, now;
    Pair end;
    FILE *out;
    int shown;
} Diff;

char *golden_tidy(const char *text)
{
    char *tidy = memory_zeroed(strlen(text) + sizeof "\n"), *end = tidy;

    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    for (; *text; text++) {
        if (text[0] != '\r' || text[1] != '\n')
            *end++ = *text;
    }
    if (end > tidy && end[-1] != '\n')
        *end = '\n';
    return tidy;
}

/* No script prints either, and a diff would show two lines that look the same. */
static bool check_characters(const char *text, const char *path, SimError *error)
{
    for (int line = 1; *text;) {
        const char *start = text;
        const uint32_t character = text_next(&text);

        if (character == '\r')
            return error_set(error, "%s:%d: the line ends in CR alone (save it with LF or CRLF)",
                             path, line);
        if (character == TEXT_INVALID && text - start == 1)
            return error_set(error, "%s:%d: the byte 0x%02x is not UTF-8 (save it as UTF-8)", path,
                             line, (unsigned char)*start);
        line += character == '\n';
    }
    return true;
}

bool golden_read(const char *path, char **text, SimError *error)
{
    FILE *stream = fopen(path, "re");
    char *bytes;

    *text = NULL;
    if (!stream) {
        const int cause = errno;

        /* A link that leads nowhere was meant to be compared with. */
        return (cause == ENOENT && lstat(path, &(struct stat){0}) != 0) ||
               error_set(error, "%s: %s", path, strerror(cause));
    }
    bytes = text_read_all(stream, GOLDEN_MAX_BYTES, error);
    fclose(stream);
    if (!bytes)
        return error_locate(error, "%s", path);
    *text = golden_tidy(bytes);
    free(bytes);
    if (check_characters(*text, path, error))
        return true;
    free(*text);
    *text = NULL;
    return false;
}

bool golden_write(const char *path, const char *text, SimError *error)
{
    AtomicFile file;

    if (!atomic_file_open(&file, path, error))
        return false;
    fputs(text, file.stream);
    return atomic_file_commit(&file, error);
}

static Lines lines_of(const char *text)
{
    Lines lines = {0};

    LIST_PUSH(&lines, text);
    while ((text = strchr(text, '\n')))
        LIST_PUSH(&lines, ++text);
    return lines;
}

static size_t length_of(const Lines *lines, size_t index)
{
    return (size_t)(lines->items[index + 1] - lines->items[index]);
}

static bool agree(const Diff *diff, Pair at)
{
    return at.old < diff->end.old && at.now < diff->end.now &&
           length_of(&diff->old, at.old) == length_of(&diff->now, at.now) &&
           memcmp(diff->old.items[at.old], diff->now.items[at.now],
                  length_of(&diff->old, at.old)) == 0;
}

static bool is_end(const Diff *diff, Pair at)
{
    return at.old == diff->end.old && at.now == diff->end.now;
}

static Pair after(Pair at, size_t lines)
{
    return (Pair){at.old + lines, at.now + lines};
}

static size_t agreeing(const Diff *diff, Pair at)
{
    size_t count = 0;

    while (agree(diff, after(at, count)))
        count++;
    return count;
}

/* From a difference, the nearest place where the two agree again. */
static Pair meeting(const Diff *diff, Pair at)
{
    for (size_t distance = 1; distance <= REACH; distance++) {
        for (size_t dropped = 0; dropped <= distance; dropped++) {
            const Pair there = {at.old + dropped, at.now + distance - dropped};

            if (agree(diff, there) || is_end(diff, there))
                return there;
        }
    }

    /* So that some of both sides is shown. */
    return (Pair){MIN(at.old + LINES_SHOWN / 2, diff->end.old),
                  MIN(at.now + LINES_SHOWN / 2, diff->end.now)};
}

/* A hunk takes in each difference that is close to the last, while there is room to show it. */
static Pair hunk_end(const Diff *diff, Pair first)
{
    for (Pair at = first;;) {
        at = meeting(diff, at);

        const size_t same = agreeing(diff, at);
        const bool full = at.old - first.old + at.now - first.now >= LINES_SHOWN;

        if (same > 2 * CONTEXT_LINES || is_end(diff, after(at, same)) || full)
            return after(at, MIN(same, CONTEXT_LINES));
        at = after(at, same);
    }
}

static void print_lines(Diff *diff, char mark, const Lines *lines, size_t from, size_t to)
{
    for (size_t i = from; i < to; i++, diff->shown++)
        fprintf(diff->out, "%c%.*s\n", mark, (int)MIN(length_of(lines, i) - 1, LINE_BYTES_SHOWN),
                lines->items[i]);
}

static void print_hunk(Diff *diff, Pair at, Pair end)
{
    const Pair size = {end.old - at.old, end.now - at.now};

    fprintf(diff->out, "@@ -%zu,%zu +%zu,%zu @@\n", at.old + (size.old > 0), size.old,
            at.now + (size.now > 0), size.now);
    while (at.old < end.old || at.now < end.now) {
        const bool same = agree(diff, at);
        const Pair next = same ? after(at, 1) : meeting(diff, at);

        print_lines(diff, same ? ' ' : '-', &diff->old, at.old, next.old);
        if (!same)
            print_lines(diff, '+', &diff->now, at.now, next.now);
        at = next;
    }
}

void golden_print_diff(FILE *out, const char *expected, const char *actual)
{
    Diff diff = {lines_of(expected), lines_of(actual), .out = out};

    diff.end = (Pair){diff.old.count - 1, diff.now.count - 1};
    for (Pair at = {0, 0};;) {
        const size_t same = agreeing(&diff, at);
        const Pair first = after(at, same);

        if (is_end(&diff, first))
            break;
        if (diff.shown >= LINES_SHOWN) {
            fputs("... and more\n", out);
            break;
        }

        const Pair start = after(at, same - MIN(same, CONTEXT_LINES));

        at = hunk_end(&diff, first);
        print_hunk(&diff, start, at);
    }
    free(diff.old.items);
    free(diff.now.items);
}
