/* Variables, conditions and loops. */
#include <ctype.h>
#include <string.h>

#include "debug/interpreter.h"
#include "sim/array.h"

/* Takes the `$name` that is to be set, and gives it without the `$`. */
static bool take_target(Call *call, Phrase *name)
{
    const size_t length = args_left(call) ? variable_length(call->rest) : 0;

    if (!length)
        return args_usage(call);
    *name = phrase("%.*s", (int)length - 1, call->rest + 1);
    call->rest += length;
    return true;
}

/* Such as LMB, `fire_bullets` or the quest 1.10, which an expression would refuse or mistake. */
static bool names_an_id(const char *word)
{
    int32_t id;

    for (int set = NAMES_NONE + 1; set < NAME_SETS; set++) {
        if (name_lookup((NameSet)set, word, &id, NULL))
            return true;
    }
    return false;
}

static bool assign(Call *call, const char *name)
{
    Variables *variables = &call->debugger->variables;
    const char *text = call->rest;
    const char *string = *text == '"' ? args_message(call) : NULL;
    Value value;

    if (string && !args_left(call))
        return variables_set(variables, name, value_text(string), string, &call->error);
    call->rest = text;

    const Expr *expr = args_expr(call, (ExprSyntax){0});

    if ((!expr || isdigit((unsigned char)*text)) && names_an_id(text))
        return variables_set_word(variables, name, text, &call->error);
    if (!expr || !args_end(call))
        return false;

    const Variable *other = expr_variable(expr);

    if (other)
        return variables_set(variables, name, other->value, other->word, &call->error);
    return expr_evaluate(expr, site_of(call), &value, &call->error) &&
           variables_set(variables, name, value, NULL, &call->error);
}

/* `+= EXPR` and its kin, `++` and `--`, which are worked out as C defines them. */
static bool update(Call *call, const char *name)
{
    const char *rest = call->rest;
    const bool by_one = rest[0] == rest[1];

    call->rest += 2;
    if (by_one ? !args_end(call) : !args_left(call) && !args_usage(call))
        return false;

    char *sum = memory_format("$%s %c (%s)", name, *rest, by_one ? "1" : call->rest);

    call->rest = sum;

    const bool assigned = assign(call, name);

    call->rest = "";
    free(sum);
    return assigned;
}

static bool take_assignment(Call *call, const char *name)
{
    if (!args_left(call))
        return args_usage(call);

    const char *rest = call->rest;

    if ((strchr("+-*/%", rest[0]) && rest[1] == '=') ||
        (strchr("+-", rest[0]) && rest[1] == rest[0]))
        return update(call, name);
    args_symbol(call, "=");
    return args_left(call) ? assign(call, name) : args_usage(call);
}

static Phrase variable_phrase(const Variable *variable)
{
    const bool as_written = variable->word && variable->value.names == NAMES_NONE;

    return as_written ? phrase("%s", variable->word) : value_phrase(&variable->value);
}

static bool cmd_set_variable(Call *call)
{
    Phrase name;

    if (!args_keyword(call, "var"))
        args_keyword(call, "variable");
    if (!take_target(call, &name) || !take_assignment(call, name.text))
        return false;
    name = phrase("$%s", name.text);
    if (at_prompt(call))
        say(call, "%s = %s", name.text,
            variable_phrase(variables_find(&call->debugger->variables, name.text, NULL)).text);
    return true;
}

static bool cmd_variables(Call *call)
{
    const Variables *variables = &call->debugger->variables;

    if (!args_end(call))
        return false;
    reply_set(call, "variables", json_array());
    for (size_t i = 0; i < variables->list.count; i++) {
        const Variable *variable = variables->list.items[i];
        const Phrase text = variable_phrase(variable);

        say(call, "$%s = %s", variable->name, text.text);
        reply_append(call, "variables",
                     json_pack("{ss so}", "name", variable->name, "value",
                               value_is_number(&variable->value) ? value_json(&variable->value)
                                                                 : text_json(text.text)));
    }
    if (variables->list.count == 0)
        say(call, "no variables");
    return true;
}

/* A block within a block has the same arguments, and is within the same things. */
static bool run_inner(Call *call, Body body, unsigned within)
{
    const Script *outer = call->debugger->script;

    return body_run(call, body, within | (outer ? outer->within : 0),
                    outer ? outer->arguments : NULL);
}

static bool cmd_if(Call *call)
{
    const Expr *condition = args_expr(call, (ExprSyntax){0});
    bool holds;

    if (!condition || !args_end(call) || !expr_test(condition, site_of(call), &holds, &call->error))
        return false;
    run_inner(call, holds ? call->body : call->otherwise, 0);
    return !*call->error.text;
}

/* Runs a loop's body once, and says whether there may be another round. */
static bool run_round(Call *call)
{
    Debugger *debugger = call->debugger;

    if (!interpreter_proceed(call))
        return false;

    const bool going = run_inner(call, call->body, WITHIN_LOOP);
    const Jump jump = debugger->jump;

    if (jump == JUMP_NEXT_ROUND || jump == JUMP_END_LOOP)
        debugger->jump = JUMP_NONE;
    return going || jump == JUMP_NEXT_ROUND;
}

/* Bad input ends it even under --keep-going, since the bad line may be the one that would have. */
static bool cmd_while(Call *call)
{
    const char *text = call->rest;
    bool holds;

    do {
        args_free(call);
        call->rest = text; /* parsed each time, as `end` and the marks may have moved */

        const Expr *condition = args_expr(call, (ExprSyntax){0});

        if (!condition || !args_end(call) ||
            !expr_test(condition, site_of(call), &holds, &call->error))
            return false;
    } while (holds && run_round(call) && call->inner != STATUS_BAD_INPUT);
    return !*call->error.text;
}

static bool for_range(Call *call, const char *name)
{
    int64_t first = 0, last = 0;

    if (!args_whole(call, "the start of a range", INT32_MIN, UINT32_MAX, &first) ||
        !(args_symbol(call, "..") || args_usage(call)) ||
        !args_whole(call, "the end of a range", INT32_MIN, UINT32_MAX, &last) || !args_end(call))
        return false;
    while (
        first <= last &&
        variables_set(&call->debugger->variables, name, value_whole(first), NULL, &call->error) &&
        run_round(call))
        first++;
    return !*call->error.text;
}

/* Commas part words as spaces do. */
static bool take_words(Call *call, Words *words)
{
    do {
        const bool quoted = args_left(call) && strchr("\"'", *call->rest);
        const char *word = strchr("'~", *call->rest) ? args_file_name(call) : args_word(call);

        if (!word)
            return false;
        if (quoted)
            LIST_PUSH(words, memory_strdup(word));
        for (; !quoted && *(word += strspn(word, ",")); word += strcspn(word, ",")) {
            LIST_PUSH(words, memory_strdup(word));
            words->items[words->count - 1][strcspn(word, ",")] = '\0';
        }
    } while (args_left(call));
    return true;
}

static bool for_words(Call *call, const char *name)
{
    Words words = {0};
    bool going = take_words(call, &words);

    for (size_t i = 0; going && i < words.count; i++)
        going =
            variables_set_word(&call->debugger->variables, name, words.items[i], &call->error) &&
            run_round(call);
    words_free(&words);
    return !*call->error.text;
}

static bool cmd_for(Call *call)
{
    Phrase name;

    if (!take_target(call, &name))
        return false;
    if (!args_keyword(call, "in"))
        return args_usage(call);

    /* Two dots make a range, unless they are in quotes or are a folder's name. */
    const char *dots = strstr(call->rest, "..");
    const bool is_range = dots && dots[2] != '/' && call->rest + strcspn(call->rest, "\"'") > dots;

    return is_range ? for_range(call, name.text) : for_words(call, name.text);
}

static bool jump(Call *call, Jump to)
{
    const Script *script = call->debugger->script;

    if (!args_end(call))
        return false;
    if (!script || !(script->within & WITHIN_LOOP))
        return error_set(&call->error, "'%s' belongs in a 'while' or a 'for'", call->command->name);
    call->debugger->jump = to;
    return true;
}

static bool cmd_loop_break(Call *call)
{
    return jump(call, JUMP_END_LOOP);
}

static bool cmd_loop_continue(Call *call)
{
    return jump(call, JUMP_NEXT_ROUND);
}

/* Where they belong, `else` and `end` are taken as the block is read. */
static bool cmd_stray(Call *call)
{
    return error_set(&call->error, "there is no block for this '%s'", call->command->name);
}

/* command_of_line() knows that `set` is first. */
static const Command commands[] = {
    {"set", NULL, "$NAME = EXPR", "set a variable",
     "It holds a number, an id, an entity or \"text\", and can stand wherever one of them or a "
     "word does: 'give $w', '$c.health', 'save run-$i.json'. It is no edit, and outlasts the run. "
     "A breakpoint or a display reads it afresh each time. As in C, 'set $n += 2' and 'set $n++' "
     "add to it, and so for the rest of arithmetic.",
     0, cmd_set_variable},
    {"variables", NULL, "", "list the variables", NULL, 0, cmd_variables},
    {"if", NULL, "EXPR", "run the lines up to 'end' if it is true",
     "Those after an 'else' are run if it is false.", COMMAND_BLOCK, cmd_if},
    {"else", NULL, "", "start the other half of an 'if'", NULL, 0, cmd_stray},
    {"while", NULL, "EXPR", "run the lines up to 'end' while it is true", NULL, COMMAND_BLOCK,
     cmd_while},
    {"for", NULL, "$NAME in A..B | $NAME in WORD...", "run the lines up to 'end' for each",
     "A range includes both ends, as in 'for $i in 1..50', and is empty if B is less than A. A "
     "word is a number, a name or a file, as in 'for $w in shotgun pistol'.",
     COMMAND_BLOCK, cmd_for},
    {"loop_break", NULL, "", "leave the innermost loop", NULL, 0, cmd_loop_break},
    {"loop_continue", NULL, "", "go on to its next round", NULL, 0, cmd_loop_continue},
    {"define", NULL, "NAME", "make the lines up to 'end' a command",
     "In them, $arg0, $arg1 and so on are replaced by the text of its arguments, and $argc by how "
     "many there are. Spaces part arguments, except within quotes or brackets. 'help NAME' shows "
     "the lines.",
     COMMAND_BLOCK, cmd_define},
    {"end", NULL, "", "close a block", "Nothing in a block is run until its last 'end'.", 0,
     cmd_stray},
};

const CommandGroup flow_commands = {"flow", "Variables and blocks", commands, COUNT_OF(commands)};
