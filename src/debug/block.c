/* Gathering a block's lines, and running them. */
#include "debug/block.h"

#include <ctype.h>
#include <string.h>

#include "debug/interpreter.h"

enum { MAX_BLOCK_BYTES = 16 << 20, KIOSK_BLOCK_BYTES = 64 << 10, MAX_OPEN_BLOCKS = 100 };

typedef struct {
    char *text;
    int number; /* in its file */
    int depth;
    const Command *command; /* or NULL */
    size_t divider, end;    /* of a line that opens a block: its `else` or 0, and its `end` */
} BlockLine;

struct Block {
    int references;
    char *file;
    LIST(BlockLine) lines;
};

Body body_retain(Body body)
{
    if (body.block)
        body.block->references++;
    return body;
}

void body_release(Body body)
{
    Block *block = body.block;

    if (!block || --block->references > 0)
        return;
    for (size_t i = 0; i < block->lines.count; i++)
        free(block->lines.items[i].text);
    free(block->lines.items);
    free(block->file);
    free(block);
}

const char *body_line(Body body, size_t index, int *depth)
{
    if (body.first + index >= body.end)
        return NULL;

    const BlockLine *lines = &body.block->lines.items[body.first];

    *depth = lines[index].depth - lines[0].depth;
    return lines[index].text;
}

/* If `text` starts with $argN or $argc, writes what that stands for. */
static bool put_argument(FILE *out, const char *text, const Words *arguments, SimError *error)
{
    const size_t length = variable_length(text);
    const bool named = length > 4 && strncasecmp(text, "$arg", 4) == 0;

    if (named && length == 5 && tolower((unsigned char)text[4]) == 'c') {
        fprintf(out, "%zu", arguments->count);
    } else if (named && strspn(text + 4, "0123456789") == length - 4) {
        const unsigned long index = strtoul(text + 4, NULL, 10);

        if (index >= arguments->count)
            return error_set(error, "there is no %.*s: the command was given %zu argument%s",
                             (int)length, text, arguments->count, arguments->count == 1 ? "" : "s");
        fputs(arguments->items[index], out);
    } else {
        fprintf(out, "%.*s", (int)MAX(length, 1), text);
    }
    return true;
}

/* As in gdb, arguments are put in as text. The caller frees the line. */
static char *substitute(const char *text, const Words *arguments, SimError *error)
{
    char *line;
    size_t size;
    FILE *out = memory_stream(&line, &size);
    bool going = true;

    for (; going && *text; text += MAX(variable_length(text), 1)) {
        going = put_argument(out, text, arguments, error) &&
                (ftell(out) <= SCRIPT_LINE_LIMIT ||
                 error_set(error, "with its arguments, " LINE_TOO_LONG));
    }
    fclose(out);
    if (going)
        return line;
    free(line);
    return NULL;
}

static Status run_line(Debugger *debugger, Block *block, size_t index)
{
    const BlockLine *line = &block->lines.items[index];
    const Words *arguments = debugger->script ? debugger->script->arguments : NULL;
    const Body body = {block, index + 1, line->divider ? line->divider : line->end};
    const Body otherwise = {block, line->divider ? line->divider + 1 : line->end, line->end};
    SimError error;

    if (debugger->script)
        debugger->script->line = line->number;
    if (!arguments || !strchr(line->text, '$'))
        return interpreter_run(debugger, line->text, body, otherwise);

    char *text = substitute(line->text, arguments, &error);
    const Status status = text ? interpreter_run(debugger, text, body, otherwise)
                               : interpreter_refuse(debugger, error.text);

    free(text);
    return status;
}

bool body_run(Call *call, Body body, unsigned within, const Words *arguments)
{
    Debugger *debugger = call->debugger;
    Script script = {.name = body.block->file, .within = within, .arguments = arguments};

    if (!script_enter(call, &script))
        return false;
    body_retain(body); /* it may redefine itself, or delete its own stop */
    for (size_t i = body.first; i < body.end && script_goes_on(debugger, call->inner);) {
        call->inner = status_worse(call->inner, run_line(debugger, body.block, i));
        i = MAX(i, body.block->lines.items[i].end) + 1;
    }
    body_release(body);

    const bool going = script_goes_on(debugger, call->inner);

    script_leave(debugger);
    return going;
}

int debugger_open_blocks(const Debugger *debugger)
{
    return (int)debugger->gathering.open.count;
}

void debugger_abandon_block(Debugger *debugger)
{
    body_release((Body){.block = debugger->gathering.block});
    free(debugger->gathering.open.items);
    debugger->gathering = (Gathering){0};
}

static bool is_named(const Command *command, const char *name)
{
    return command && strcmp(command->name, name) == 0;
}

/* Ties an `else` or an `end`, about to be added, to the line that opened its block. */
static bool tie(Gathering *gathering, const char *text, const Command *command, SimError *error)
{
    Block *block = gathering->block;
    BlockLine *opener = &block->lines.items[gathering->open.items[gathering->open.count - 1]];
    const char *rest = text + strlen(command->name);

    rest += strspn(rest, " ");
    if (*rest && *rest != '#')
        return error_set(error, "unexpected '%.40s': '%s' stands alone", rest, command->name);
    if (is_named(command, "end")) {
        opener->end = block->lines.count;
        gathering->open.count--;
        return true;
    }
    if (!is_named(opener->command, "if"))
        return error_set(error, "'else' belongs in an 'if', not in '%s'", opener->command->name);
    if (opener->divider)
        return error_set(error, "the 'if' of line %d has its 'else' already", opener->number);
    opener->divider = block->lines.count;
    return true;
}

static bool add_line(Debugger *debugger, const char *text, const Command *command, SimError *error)
{
    const size_t limit = debugger->config.kiosk ? KIOSK_BLOCK_BYTES : MAX_BLOCK_BYTES;
    Gathering *gathering = &debugger->gathering;
    Block *block = gathering->block;
    const bool opens = command && command->traits & COMMAND_BLOCK;
    const bool ties = is_named(command, "else") || is_named(command, "end");
    const BlockLine line = {
        .number = debugger->script ? debugger->script->line : (int)block->lines.count + 1,
        .depth = (int)gathering->open.count - ties,
        .command = command,
    };

    gathering->bytes += sizeof line + strlen(text);
    if (gathering->bytes > limit || (opens && gathering->open.count == MAX_OPEN_BLOCKS)) {
        /* Where it would have ended is not known, so nothing after it can be trusted. */
        debugger->halted = debugger->config.keep_going;
        gathering->spoiled = true;
        gathering->open.count = 0;
        return gathering->bytes > limit
                   ? error_set(error, "the block is larger than %zu KiB", limit >> 10)
                   : error_set(error, "blocks are nested more than %d deep", MAX_OPEN_BLOCKS);
    }
    if (ties && !tie(gathering, text, command, error))
        return false;
    if (opens)
        LIST_PUSH(&gathering->open, block->lines.count);
    LIST_PUSH(&block->lines, line);
    block->lines.items[block->lines.count - 1].text = memory_strdup(text);
    return true;
}

/* The block has been read, so the script's line is put back afterwards. */
static Status run_gathered(Debugger *debugger)
{
    const Body whole = body_retain((Body){.block = debugger->gathering.block});
    const bool spoiled = debugger->gathering.spoiled;
    const int line = debugger->script ? debugger->script->line : 0;

    debugger_abandon_block(debugger);

    const Status status = spoiled ? STATUS_BAD_INPUT : run_line(debugger, whole.block, 0);

    if (debugger->script)
        debugger->script->line = line;
    body_release(whole);
    return status;
}

Status block_gather(Debugger *debugger, const char *line, const Command *command)
{
    Gathering *gathering = &debugger->gathering;
    Status status = STATUS_OK;
    SimError error;

    if (!gathering->block) {
        gathering->block = memory_zeroed(sizeof *gathering->block);
        gathering->block->references = 1;
        gathering->block->file = memory_strdup(debugger->script ? debugger->script->name : "block");
    }
    if (!add_line(debugger, line, command, &error))
        status = interpreter_refuse(debugger, error.text);
    return gathering->open.count > 0 ? status : run_gathered(debugger);
}

Status block_require_closed(Debugger *debugger)
{
    const Gathering *gathering = &debugger->gathering;
    Status status = STATUS_OK;

    if (gathering->block && !gathering->spoiled && !interrupted(debugger)) {
        const BlockLine *opener =
            &gathering->block->lines.items[gathering->open.items[gathering->open.count - 1]];

        debugger->script->line = opener->number;
        status = interpreter_refuse(debugger,
                                    phrase("this '%s' has no 'end'", opener->command->name).text);
    }
    debugger_abandon_block(debugger);
    return status;
}
