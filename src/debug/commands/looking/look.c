/* Commands that show the world as it is now. */
#include <string.h>

#include "debug/interpreter.h"
#include "render/arena/arena.h"
#include "sim/array.h"

enum { LIST_COLUMNS = 8, HUD_WIDTH = 24, MAX_SCREEN_COLUMNS = 1000, MAX_SCREEN_ROWS = 500 };

static Phrase shown(const Value *value, bool bits)
{
    return bits ? value_bits(value) : value_phrase(value);
}

static json_t *entity_json(const World *world, GroupId group, int slot)
{
    json_t *object = json_object();

    for (int field = 0; field < field_groups[group].field_count; field++) {
        const FieldRef ref = field_ref(group, field, slot);
        const Value value = value_of_field(world, ref);

        if (!*field_of(ref)->name) {
            json_decref(object);
            return value_json(&value);
        }
        if (!(field_of(ref)->traits & FIELD_ALIAS))
            json_object_set_new(object, field_of(ref)->name, value_json(&value));
    }
    return object;
}

static void say_entity(Call *call, GroupId group, int slot, bool bits)
{
    for (int field = 0; field < field_groups[group].field_count; field++) {
        const FieldRef ref = field_ref(group, field, slot);
        const Value value = value_of_field(world_of(call), ref);

        if (!(field_of(ref)->traits & FIELD_ALIAS))
            say(call, "%s = %s", path_phrase(ref).text, shown(&value, bits).text);
    }
}

/* Takes the rest of the line if it is just the name of a group with slots, other than `player`. */
static int take_whole_pool(Call *call)
{
    const int pool = args_left(call) ? pool_lookup(call->rest, NULL) : -1;

    if (pool < 0 || pool == GROUP_PLAYER)
        return -1;
    call->rest = "";
    return pool;
}

static bool print_pool(Call *call, GroupId pool, bool bits)
{
    bool any = false;

    reply_set(call, "value", json_array());
    for (int slot = 0; slot < field_groups[pool].slots; slot++) {
        if (group_slot_active(world_of(call), pool, slot)) {
            say_entity(call, pool, slot, bits);
            reply_append(call, "value", entity_json(world_of(call), pool, slot));
            any = true;
        }
    }
    if (!any)
        say(call, "no slot of %s is in use", field_groups[pool].name);
    return true;
}

/* Says a value, and returns the same as data. */
static json_t *print_value(Call *call, const Expr *expr, const Value *value, bool bits)
{
    json_t *data = json_pack("{so}", "expression", text_json(expr_text(expr)));

    if (value->kind == VALUE_ENTITY) {
        say_entity(call, value->entity.group, value->entity.slot, bits);
        json_object_set_new(data, "value",
                            entity_json(world_of(call), value->entity.group, value->entity.slot));
        return data;
    }
    say(call, "%s = %s", expr_text(expr), shown(value, bits).text);
    json_object_set_new(data, "value", value_json(value));
    if (*value_name(value).text)
        json_object_set_new(data, "name", json_string(value_name(value).text));
    if (bits)
        json_object_set_new(data, "bits", text_json(value_bits(value).text));
    return data;
}

/* All are worked out first, so that a fault prints nothing. */
static bool print_values(Call *call, const ExprList *exprs, bool bits)
{
    Value *values = memory_zeroed(exprs->count * sizeof *values);
    bool known = true;

    for (size_t i = 0; known && i < exprs->count; i++)
        known = expr_evaluate(exprs->items[i], site_of(call), &values[i], &call->error);
    for (size_t i = 0; known && i < exprs->count; i++) {
        json_t *data = print_value(call, exprs->items[i], &values[i], bits);

        if (exprs->count == 1)
            json_object_update_new(call->data, data);
        else
            reply_append(call, "values", data);
    }
    free(values);
    return known;
}

static bool cmd_print(Call *call)
{
    const bool bits = args_keyword(call, "/x");
    const int pool = take_whole_pool(call);
    ExprList exprs = {0};

    if (pool >= 0)
        return print_pool(call, (GroupId)pool, bits);

    const bool printed =
        args_exprs(call, &exprs) && args_end(call) && print_values(call, &exprs, bits);

    expr_list_free(&exprs);
    return printed;
}

/* Whether a field gets a column: one that the condition names, or one of the pool's chief ones. */
static bool is_listed(GroupId pool, int index, const Expr *condition)
{
    static const char *const chief[GROUP_COUNT] = {
        [GROUP_PLAYER] = " health pos_x pos_y weapon_id ammo experience level ",
        [GROUP_CREATURES] = " type health pos_x pos_y death_timer flags ",
        [GROUP_PROJECTILES] = " type pos_x pos_y angle life_timer owner_id ",
        [GROUP_BONUSES] = " bonus_id amount pos_x pos_y time_left picked ",
    };
    const Field *field = &field_groups[pool].fields[index];

    if (field->type == FIELD_INDEX || field->type == FIELD_ACTIVE)
        return false;
    if (condition && expr_mentions(condition, pool, index))
        return true;
    if (chief[pool])
        return strstr(chief[pool], phrase(" %s ", field->name).text);
    return index < LIST_COLUMNS && !(field->traits & FIELD_ALIAS);
}

static void add_row(Table *table, const World *world, GroupId pool, int slot, const Expr *condition)
{
    table_value(table, (Value){.names = field_groups[pool].slot_names, .whole = slot});
    for (int field = 0; field < field_groups[pool].field_count; field++) {
        if (is_listed(pool, field, condition))
            table_value(table, value_of_field(world, field_ref(pool, field, slot)));
    }
}

static bool list_pool(Call *call, GroupId pool, const Expr *condition)
{
    const Group *group = &field_groups[pool];
    const World *world = world_of(call);
    json_t *rows = json_array();
    Table table = {0};
    bool known = true;

    table_head(&table, "index");
    for (int field = 0; field < group->field_count; field++) {
        if (is_listed(pool, field, condition))
            table_head(&table, *group->fields[field].name ? group->fields[field].name : "value");
    }
    for (int slot = 0; slot < group->slots && known; slot++) {
        bool wanted = group_slot_active(world, pool, slot);

        if (wanted && condition)
            known = expr_test(condition, site_in(call, world, slot), &wanted, &call->error);
        if (wanted && known) {
            json_t *row = entity_json(world, pool, slot);

            row = json_is_object(row) ? row : json_pack("{so}", "value", row);
            json_object_set_new(row, "index", json_integer(slot));
            json_array_append_new(rows, row);
            add_row(&table, world, pool, slot, condition);
        }
    }
    if (known) {
        table_reply(&table, call, "rows");
        reply_set(call, "rows", json_incref(rows)); /* a program gets every field */
    } else {
        table_free(&table);
    }
    json_decref(rows);
    return known;
}

static bool cmd_list(Call *call)
{
    const char *name = args_word(call);
    const int pool = name ? pool_lookup(name, &call->error) : -1;
    const Expr *condition = NULL;

    if (pool < 0)
        return false;
    if (args_keyword(call, "where")) {
        condition = args_expr(call, (ExprSyntax){.scope = (GroupId)pool});
        if (!condition)
            return false;
    }
    return args_end(call) && list_pool(call, (GroupId)pool, condition);
}

/* Always ASCII, so that it is the same in every locale. The HUD is drawn if there is room. */
static bool cmd_screen(Call *call)
{
    const Moment *now = run_now(run_of(call));
    int32_t columns = 80, rows = 24;
    Grid grid = {.ascii = true, .colors = COLORS_NONE};

    if (args_left(call) && (!args_int(call, "the width", 2, MAX_SCREEN_COLUMNS, &columns) ||
                            !args_int(call, "the height", 1, MAX_SCREEN_ROWS, &rows)))
        return false;
    if (!args_end(call))
        return false;

    const Viewport view = viewport_fit((Rect){0, 0, columns, rows});
    const Rect beside = {view.area.width + 1, 0, columns - view.area.width - 1, rows};

    grid_resize(&grid, columns, rows);
    arena_draw(&grid, &view, &now->world, &now->scene,
               &(ArenaOptions){.selected = NO_SLOT, .show_aim = true});
    if (beside.width >= HUD_WIDTH)
        hud_draw(&grid, beside, &now->world, &now->scene);
    grid_print(&grid, call->out);
    grid_free(&grid);
    return true;
}

static bool cmd_dump(Call *call)
{
    if (!args_end(call))
        return false;
    capture_print_world(call->out, world_of(call));
    fputc('\n', call->out);
    if (call->debugger->config.json && fflush(call->out) == 0)
        reply_set(call, "world", json_loads(call->output, 0, NULL));
    return true;
}

const char *debugger_display(const Debugger *debugger, size_t index)
{
    return index < debugger->displays.count ? expr_text(debugger->displays.items[index].expr)
                                            : NULL;
}

static void show_display(Call *call, const Display *display)
{
    const char *text = expr_text(display->expr);
    SimError error;
    Value value;
    const bool known = expr_scalar(display->expr, site_of(call), &value, &error);

    if (known)
        say(call, "%d: %s = %s", display->number, text, value_phrase(&value).text);
    else
        say(call, "%d: %s = <%s>", display->number, text, error.text);
    reply_append(call, "displays",
                 json_pack("{si so so?}", "number", display->number, "expression", text_json(text),
                           "value", known ? value_json(&value) : NULL));
}

void displays_show(Call *call)
{
    for (size_t i = 0; i < call->debugger->displays.count; i++)
        show_display(call, &call->debugger->displays.items[i]);
}

static bool cmd_display(Call *call)
{
    Debugger *debugger = call->debugger;
    Value value;

    if (!args_left(call)) {
        displays_show(call);
        return true;
    }

    Expr *expr = args_expr(call, (ExprSyntax){0});

    if (!expr || !args_end(call) || !expr_scalar(expr, site_of(call), &value, &call->error))
        return false;
    if (debugger->displays.count == LIST_LIMIT)
        return error_set(&call->error, "there are %d displays already; 'undisplay' some",
                         LIST_LIMIT);

    const Display display = {++debugger->displays_made, args_keep(call, expr)};

    LIST_PUSH(&debugger->displays, display);
    show_display(call, &display);
    return true;
}

static bool cmd_undisplay(Call *call)
{
    Debugger *debugger = call->debugger;
    const size_t count = debugger->displays.count;
    int32_t number = 0;

    if ((args_left(call) && !args_int(call, "the number", 1, INT32_MAX, &number)) ||
        !args_end(call))
        return false;
    debugger->displays.count = 0;
    for (size_t i = 0; i < count; i++) {
        const Display display = debugger->displays.items[i];

        if (number && display.number != number)
            debugger->displays.items[debugger->displays.count++] = display;
        else
            expr_free(display.expr);
    }
    return !number || debugger->displays.count < count ||
           error_set(&call->error, "there is no display %d", number);
}

static const Command commands[] = {
    {"print", "p", "[/x] EXPR, ...", "print 'EXPR = value' for each",
     "A float has the fewest digits that read back exactly, and /x shows bits. An id is followed "
     "by a space and its name in brackets; 'print +EXPR' leaves the name off. A whole entity or "
     "pool prints every field.",
     0, cmd_print},
    {"list", "l", "POOL [where EXPR]", "a table of the slots in use",
     "After 'where', the pool's fields can be named alone and 'it' is the slot itself, as in 'list "
     "creatures where dist(it, player) < 100'. Any field that it names gets a column.",
     0, cmd_list},
    {"screen", NULL, "[COLS ROWS]", "the arena as text",
     "It is in ASCII, 80 by 24 unless told otherwise, with the HUD beside it if there is room.", 0,
     cmd_screen},
    {"dump", NULL, "", "the world as JSON",
     "It is one line, in the form of a capture's checkpoint.", 0, cmd_dump},
    {"display", NULL, "[EXPR]", "keep it in the watch pane",
     "In a script, each display is printed after every move. With no EXPR, it prints them all.", 0,
     cmd_display},
    {"undisplay", NULL, "[N]", "remove a display, or all", NULL, 0, cmd_undisplay},
};

const CommandGroup look_commands = {"look", "Looking at the world", commands, COUNT_OF(commands)};
