/* Text to tree: paths, calls, variables and the other things that have names. */
#include <strings.h>

#include "capture/capture.h"
#include "expr/parser.h"
#include "sim/array.h"

static const struct {
    const char *name;
    Op op;
} functions[] = {
    {"abs", OP_ABS},     {"min", OP_MIN},     {"max", OP_MAX},       {"dist", OP_DIST},
    {"count", OP_COUNT}, {"at", OP_AT},       {"sum", OP_SUM},       {"nearest", OP_NEAREST},
    {"sqrt", OP_SQRT},   {"atan2", OP_ATAN2}, {"sin", OP_SIN},       {"cos", OP_COS},
    {"floor", OP_FLOOR}, {"round", OP_ROUND}, {"random", OP_RANDOM},
};

const char *expr_function_name(int index)
{
    return index < COUNT_OF(functions) ? functions[index].name : NULL;
}

static int function_lookup(const char *name)
{
    for (int i = 0; i < COUNT_OF(functions); i++) {
        if (strcasecmp(name, functions[i].name) == 0)
            return i;
    }
    return -1;
}

static Phrase take_name(Parser *parser)
{
    const size_t length = expr_name_length(ahead(parser));
    const Phrase name = phrase("%.*s", (int)length, ahead(parser));

    advance(parser, length);
    return name;
}

static bool in_scope(const Parser *parser, GroupId group)
{
    for (int i = 0; i < parser->scope_count; i++) {
        if (parser->scopes[i] == group)
            return true;
    }
    return false;
}

static bool take_dot(Parser *parser)
{
    return parser->at == parser->end && !starts_range(ahead(parser)) && take(parser, ".");
}

/* What follows the dot, for a place whose group and slot are known. */
static int parse_field(Parser *parser, int start, Node place)
{
    if (!expr_name_length(ahead(parser)))
        return missing(parser, "a field");
    place.field = field_lookup(place.group, take_name(parser).text, parser->error);
    return place.field < 0 ? NO_NODE : add(parser, start, place);
}

/* The .FIELD that may follow a node whose value is an entity of the group. */
static int parse_member(Parser *parser, int start, int entity, GroupId group)
{
    if (!entity || !take_dot(parser))
        return entity;
    return parse_field(parser, start, (Node){OP_PLACE, .operands = {entity}, .group = group});
}

/* What follows the name of a group: [SLOT], .FIELD, both or neither. */
static int parse_place(Parser *parser, int start, GroupId id)
{
    const Group *group = &field_groups[id];
    Node node = {.op = OP_PLACE, .group = id, .field = *group->fields[0].name ? NO_FIELD : 0};

    if (group->slots > 1 && take(parser, "[")) {
        node.operands[0] = parse_nested(parser, group->slot_names);
        if (!node.operands[0] || !expect(parser, "]"))
            return NO_NODE;
    } else if (group->slots > 1 && id != GROUP_PLAYER && !in_scope(parser, id)) {
        error_set(parser->error, "'%s' needs a slot, as in %s[0]", group->name, group->name);
        return NO_NODE;
    }
    return node.field == NO_FIELD && take_dot(parser) ? parse_field(parser, start, node)
                                                      : add(parser, start, node);
}

/* An expression in which the pool's fields can be named alone. */
static int parse_scoped(Parser *parser, GroupId pool, const char *function)
{
    if (parser->scope_count == MAX_SCOPES) {
        error_set(parser->error, "%s() is nested too deeply", function);
        return NO_NODE;
    }
    parser->scopes[parser->scope_count++] = pool;

    const int node = parse_nested(parser, NAMES_NONE);

    parser->scope_count--;
    return node;
}

/* POOL [where EXPR], and for sum() what to add up. */
static int parse_aggregate(Parser *parser, int start, Op op, const char *function)
{
    if (!expr_name_length(ahead(parser)))
        return missing(parser, "a pool");

    const int pool = pool_lookup(take_name(parser).text, parser->error);
    Node node = {.op = op, .group = (GroupId)pool};

    if (pool < 0)
        return NO_NODE;
    if (op == OP_NEAREST && !group_has_position(node.group)) {
        error_set(parser->error, "the slots of %s have no position", field_groups[pool].name);
        return NO_NODE;
    }
    if (expr_name_length(ahead(parser)) == 5 && strncasecmp(ahead(parser), "where", 5) == 0) {
        advance(parser, 5);
        node.operands[0] = parse_scoped(parser, node.group, function);
        if (!node.operands[0])
            return NO_NODE;
    }
    if (op == OP_SUM) {
        node.operands[1] =
            expect(parser, ",") ? parse_scoped(parser, node.group, function) : NO_NODE;
        if (!node.operands[1])
            return NO_NODE;
    }

    const int call = expect(parser, ")") ? add(parser, start, node) : NO_NODE;

    return op == OP_NEAREST ? parse_member(parser, start, call, node.group) : call;
}

/* In dist(), `player` is the player even beside an event, which has a field of that name. */
static int parse_argument(Parser *parser, Op op, bool is_first)
{
    const bool was_tick = parser->is_tick;

    if (op == OP_AT)
        parser->is_tick = is_first;

    const int index = parse_nested(parser, NAMES_NONE);
    Node *node = &parser->expr->nodes.items[index];

    parser->is_tick = was_tick;
    if (op == OP_DIST && node->op == OP_PLACE && node->end - node->start == 6 &&
        strncasecmp(parser->text + node->start, "player", 6) == 0) {
        node->group = GROUP_PLAYER;
        node->field = NO_FIELD;
    }
    return index;
}

/* What follows the opening bracket. min() and max() take two arguments or more. */
static int parse_call(Parser *parser, int start, int function)
{
    const Op op = functions[function].op;

    if (op == OP_COUNT || op == OP_SUM || op == OP_NEAREST)
        return parse_aggregate(parser, start, op, functions[function].name);

    Node node = {.op = op, .operands = {parse_argument(parser, op, true)}};

    if (!node.operands[0])
        return NO_NODE;
    while (!op_takes_one(op)) {
        if (!expect(parser, ","))
            return NO_NODE;
        node.operands[1] = parse_argument(parser, op, false);
        if (!node.operands[1])
            return NO_NODE;
        if ((op != OP_MIN && op != OP_MAX) || !looking_at(parser, ","))
            break;
        node.operands[0] = add(parser, start, node);
    }
    return expect(parser, ")") ? add(parser, start, node) : NO_NODE;
}

/* A field named alone: of the innermost scope that has it, the root being the outermost. */
static int find_field(Parser *parser, int start, const char *name)
{
    for (int i = parser->scope_count - 1; i >= 0; i--) {
        const int field = field_lookup(parser->scopes[i], name, NULL);

        if (field >= 0)
            return add(parser, start,
                       (Node){.op = OP_PLACE, .group = parser->scopes[i], .field = field});
    }
    return NO_NODE;
}

static bool is_mark(const Parser *parser, const char *name)
{
    return parser->marks && marks_find(parser->marks, name) >= 0;
}

/* A name that is no part of the world: a truth, a mark, a figure of a capture's `final`, an id. */
static int parse_other_name(Parser *parser, int start, const char *name)
{
    Value id;

    if (!strcasecmp(name, "true") || !strcasecmp(name, "false"))
        return add_constant(parser, start, value_whole(!strcasecmp(name, "true")));
    if (is_mark(parser, name))
        return add_constant(parser, start, value_whole(marks_find(parser->marks, name)));
    for (int figure = FINAL_KILLS; figure <= FINAL_TIME; figure++) { /* the rest are fields */
        if (!strcasecmp(name, capture_final_names[figure]))
            return add(parser, start, (Node){.op = OP_FINAL, .field = figure});
    }
    if (parser->text_only && !looking_at(parser, "(") && !looking_at(parser, "[") &&
        !looking_at(parser, "."))
        return add_constant(parser, start, value_whole(0));
    if (function_lookup(name) >= 0)
        return missing(parser, "'('");

    const IdSearch search = id_search(name, &id, parser->error);

    if (search == ID_UNKNOWN)
        name_reject(name, parser->scopes[parser->scope_count - 1], parser->names, parser->locals,
                    parser->error);
    return search == ID_FOUND ? add_constant(parser, start, id) : NO_NODE;
}

static int find_local(Parser *parser, int start, const char *name)
{
    for (int i = 0; parser->locals && parser->locals[i].name; i++) {
        if (strcasecmp(name, parser->locals[i].name) == 0)
            return add(parser, start,
                       (Node){OP_LOCAL, .field = i, .constant.names = parser->locals[i].names});
    }
    return NO_NODE;
}

int parse_name(Parser *parser)
{
    const int start = parser->at;
    const Phrase name = take_name(parser);
    const GroupId scope = parser->scopes[parser->scope_count - 1];
    const int group =
        scope && !strcasecmp(name.text, "it") ? (int)scope : group_lookup(name.text, NULL);
    int32_t number;

    if (function_lookup(name.text) >= 0 && take(parser, "("))
        return parse_call(parser, start, function_lookup(name.text));
    if (group >= 0 && (looking_at(parser, ".") || looking_at(parser, "[")))
        return parse_place(parser, start, (GroupId)group);
    if (parser->names != NAMES_NONE && name_lookup(parser->names, name.text, &number, NULL))
        return add_constant(parser, start, (Value){.names = parser->names, .whole = number});
    if (parser->names == NAMES_PHASE && phase_search(name.text))
        return add(parser, start, (Node){OP_PHASE, .phase = phase_search(name.text)});
    if (parser->is_tick && is_mark(parser, name.text))
        return parse_other_name(parser, start, name.text);

    const int local = find_local(parser, start, name.text);
    const int field = local ? local : find_field(parser, start, name.text);

    if (field)
        return field;
    return group >= 0 ? parse_place(parser, start, (GroupId)group)
                      : parse_other_name(parser, start, name.text);
}

int parse_variable(Parser *parser)
{
    const int start = parser->at;
    const Variable *variable = variables_find(parser->variables, ahead(parser), parser->error);

    advance(parser, variable_length(ahead(parser)));
    if (parser->text_only) {
        if (take_dot(parser))
            take_name(parser);
        return add_constant(parser, start, value_whole(0));
    }
    if (!variable)
        return NO_NODE;

    const int node = add(
        parser, start, (Node){OP_VARIABLE, .constant.names = parser->names, .variable = variable});

    if (variable->value.kind == VALUE_ENTITY)
        return parse_member(parser, start, node, variable->value.entity.group);
    if (!take_dot(parser))
        return node;
    error_set(parser->error, "$%s is %s, which has no fields", variable->name,
              value_phrase(&variable->value).text);
    return NO_NODE;
}
