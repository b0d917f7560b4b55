/* Text to tree, by precedence climbing. Each parse_*() returns a node, or NO_NODE for an error. */
#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "expr/tree.h"
#include "sim/array.h"

enum { MAX_DEPTH = 200, MAX_SCOPES = 8 };

typedef struct {
    const char *text;
    int at;      /* past any blanks */
    int end;     /* of the last token */
    int depth;   /* of recursion */
    int nesting; /* of brackets */
    ExprForm form;
    NameSet names; /* of the id that the operand being read will meet */
    GroupId scopes[MAX_SCOPES];
    int scope_count;
    const Marks *marks;
    Expr *expr;
    SimError *error;
} Parser;

typedef struct {
    const char *text;
    Op op;
    int level; /* a binary operator's precedence */
} Symbol;

/* Where one begins another, the longer is first. */
static const Symbol binary_operators[] = {
    {"||", OP_OR, 1},       {"&&", OP_AND, 2},        {"|", OP_BIT_OR, 3},
    {"^", OP_BIT_XOR, 4},   {"&", OP_BIT_AND, 5},     {"==", OP_EQUAL, 6},
    {"!=", OP_UNEQUAL, 6},  {"<<", OP_SHIFT_LEFT, 8}, {">>", OP_SHIFT_RIGHT, 8},
    {"<=", OP_AT_MOST, 7},  {">=", OP_AT_LEAST, 7},   {"<", OP_LESS, 7},
    {">", OP_GREATER, 7},   {"+", OP_ADD, 9},         {"-", OP_SUBTRACT, 9},
    {"*", OP_MULTIPLY, 10}, {"/", OP_DIVIDE, 10},     {"%", OP_REMAINDER, 10},
};

static const Symbol unary_operators[] = {
    {"+", OP_PLUS, 0}, {"-", OP_NEGATE, 0}, {"!", OP_NOT, 0}, {"~", OP_INVERT, 0}};

static const Symbol functions[] = {
    {"abs", OP_ABS, 0},   {"min", OP_MIN, 0},     {"max", OP_MAX, 0},
    {"dist", OP_DIST, 0}, {"count", OP_COUNT, 0}, {"at", OP_AT, 0},
};

static int parse_choice(Parser *parser);

static const char *ahead(const Parser *parser)
{
    return parser->text + parser->at;
}

static void advance(Parser *parser, size_t length)
{
    parser->end = parser->at + (int)length;
    parser->at = parser->end + (int)strspn(parser->text + parser->end, " ");
}

static bool looking_at(const Parser *parser, const char *token)
{
    return strncmp(ahead(parser), token, strlen(token)) == 0;
}

static bool take(Parser *parser, const char *token)
{
    if (!looking_at(parser, token))
        return false;
    advance(parser, strlen(token));
    return true;
}

static int missing(Parser *parser, const char *what)
{
    if (*ahead(parser))
        error_set(parser->error, "expected %s before '%.24s'", what, ahead(parser));
    else
        error_set(parser->error, "expected %s at the end of the line", what);
    return NO_NODE;
}

static bool expect(Parser *parser, const char *token)
{
    return take(parser, token) || missing(parser, phrase("'%s'", token).text);
}

static Phrase take_name(Parser *parser)
{
    const size_t length = expr_name_length(ahead(parser));
    const Phrase name = phrase("%.*s", (int)length, ahead(parser));

    advance(parser, length);
    return name;
}

/* Adds a node whose text runs from `start` to the last token read. */
static int add(Parser *parser, int start, Node node)
{
    node.start = start;
    node.end = parser->end;
    LIST_PUSH(&parser->expr->nodes, node);
    return (int)parser->expr->nodes.count - 1;
}

static int add_constant(Parser *parser, int start, Value value)
{
    return add(parser, start, (Node){.op = OP_CONSTANT, .constant = value});
}

static NameSet names_of(const Parser *parser, int index)
{
    const Node *node = &parser->expr->nodes.items[index];

    if (node->op == OP_PLACE && node->field != NO_FIELD)
        return field_groups[node->group].fields[node->field].names;
    return node->op == OP_AT ? names_of(parser, node->operands[1]) : node->constant.names;
}

/* An expression inside brackets of any kind. */
static int parse_nested(Parser *parser, NameSet names)
{
    const NameSet outer = parser->names;

    parser->names = names;
    parser->nesting++;
    const int node = parse_choice(parser);
    parser->nesting--;
    parser->names = outer;
    return node;
}

static int parse_number(Parser *parser)
{
    const int start = parser->at;
    const char *text = ahead(parser);
    char *whole_end, *end;

    errno = 0;
    Value value = value_whole(strtoll(text, &whole_end, strncasecmp(text, "0x", 2) ? 10 : 16));
    bool fits = errno == 0;
    const double real = strtod(text, &end);

    if (end != whole_end) {
        const bool suffixed = tolower((unsigned char)*end) == 'f';

        value = value_real(suffixed ? VALUE_FLOAT : VALUE_DOUBLE, real);
        fits = isfinite(value.real);
        end += suffixed;
    }
    const size_t excess = *end == '.' ? 1 + expr_name_length(end + 1) : expr_name_length(end);

    if (excess || !fits) {
        error_set(parser->error, "'%.40s' is %s",
                  phrase("%.*s", (int)(end + excess - text), text).text,
                  excess ? "not a number" : "too large");
        return NO_NODE;
    }
    advance(parser, (size_t)(end - text));
    return add_constant(parser, start, value);
}

static bool in_scope(const Parser *parser, GroupId group)
{
    for (int i = 0; i < parser->scope_count; i++) {
        if (parser->scopes[i] == group)
            return true;
    }
    return false;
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
    if (node.field == NO_FIELD && parser->at == parser->end && take(parser, ".")) {
        if (!expr_name_length(ahead(parser)))
            return missing(parser, "a field");
        node.field = field_lookup(id, take_name(parser).text, parser->error);
        if (node.field < 0)
            return NO_NODE;
    }
    return add(parser, start, node);
}

static int parse_count(Parser *parser, int start)
{
    if (!expr_name_length(ahead(parser)))
        return missing(parser, "a pool");

    const int pool = pool_lookup(take_name(parser).text, parser->error);
    Node node = {.op = OP_COUNT, .group = (GroupId)pool};

    if (pool < 0)
        return NO_NODE;
    if (expr_name_length(ahead(parser)) == 5 && strncasecmp(ahead(parser), "where", 5) == 0) {
        if (parser->scope_count == MAX_SCOPES) {
            error_set(parser->error, "count() is nested too deeply");
            return NO_NODE;
        }
        advance(parser, 5);
        parser->scopes[parser->scope_count++] = node.group;
        node.operands[0] = parse_nested(parser, NAMES_NONE);
        parser->scope_count--;
        if (!node.operands[0])
            return NO_NODE;
    }
    return expect(parser, ")") ? add(parser, start, node) : NO_NODE;
}

/* In dist(), `player` is the player even beside an event, which has a field of that name. */
static int parse_argument(Parser *parser, Op op)
{
    const int index = parse_nested(parser, NAMES_NONE);
    Node *node = &parser->expr->nodes.items[index];

    if (op == OP_DIST && node->op == OP_PLACE && node->end - node->start == 6 &&
        strncasecmp(parser->text + node->start, "player", 6) == 0) {
        node->group = GROUP_PLAYER;
        node->field = NO_FIELD;
    }
    return index;
}

/* What follows the opening bracket. min() and max() take two arguments or more. */
static int parse_call(Parser *parser, int start, Op op)
{
    if (op == OP_COUNT)
        return parse_count(parser, start);

    Node node = {.op = op, .operands = {parse_argument(parser, op)}};

    if (!node.operands[0])
        return NO_NODE;
    while (op != OP_ABS) {
        if (!expect(parser, ","))
            return NO_NODE;
        node.operands[1] = parse_argument(parser, op);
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

static int parse_name(Parser *parser)
{
    const int start = parser->at;
    const Phrase name = take_name(parser);
    const GroupId scope = parser->scopes[parser->scope_count - 1];
    const int group =
        scope && !strcasecmp(name.text, "it") ? (int)scope : group_lookup(name.text, NULL);
    int32_t number;
    Value id;

    for (int i = 0; i < COUNT_OF(functions); i++) {
        if (strcasecmp(name.text, functions[i].text) == 0)
            return expect(parser, "(") ? parse_call(parser, start, functions[i].op) : NO_NODE;
    }
    if (group >= 0 && (looking_at(parser, ".") || looking_at(parser, "[")))
        return parse_place(parser, start, (GroupId)group);
    if (parser->names != NAMES_NONE && name_lookup(parser->names, name.text, &number, NULL))
        return add_constant(parser, start, (Value){.names = parser->names, .whole = number});

    const int field = find_field(parser, start, name.text);

    if (field)
        return field;
    if (group >= 0)
        return parse_place(parser, start, (GroupId)group);
    if (!strcasecmp(name.text, "true") || !strcasecmp(name.text, "false"))
        return add_constant(parser, start, value_whole(!strcasecmp(name.text, "true")));

    if (parser->marks && marks_find(parser->marks, name.text) >= 0)
        return add_constant(parser, start, value_whole(marks_find(parser->marks, name.text)));

    const IdSearch search = id_search(name.text, &id, parser->error);

    if (search == ID_UNKNOWN)
        name_reject(name.text, scope, parser->names, parser->error);
    return search == ID_FOUND ? add_constant(parser, start, id) : NO_NODE;
}

static int parse_primary(Parser *parser)
{
    const char *text = ahead(parser);

    if (isdigit((unsigned char)text[text[0] == '.']))
        return parse_number(parser);
    if (expr_name_length(text))
        return parse_name(parser);
    if (!take(parser, "("))
        return missing(parser, "a value");

    const int start = parser->end - 1, node = parse_nested(parser, parser->names);

    if (!node || !expect(parser, ")"))
        return NO_NODE;
    parser->expr->nodes.items[node].start = start;
    parser->expr->nodes.items[node].end = parser->end;
    return node;
}

/* Every way into a deeper expression is through here. */
static int descend(Parser *parser, int (*parse)(Parser *))
{
    int node = NO_NODE;

    if (++parser->depth > MAX_DEPTH)
        error_set(parser->error, "the expression is nested too deeply");
    else
        node = parse(parser);
    parser->depth--;
    return node;
}

static int parse_unary(Parser *parser)
{
    const int start = parser->at;

    for (int i = 0; i < COUNT_OF(unary_operators); i++) {
        if (take(parser, unary_operators[i].text)) {
            const Node node = {unary_operators[i].op, .operands = {descend(parser, parse_unary)}};

            return node.operands[0] ? add(parser, start, node) : NO_NODE;
        }
    }
    return descend(parser, parse_primary);
}

static const Symbol *binary_operator(const Parser *parser)
{
    const char *text = ahead(parser);
    const bool is_sign =
        (*text == '-' || *text == '+') && parser->at > parser->end && text[1] != ' ';

    if (is_sign && parser->form == EXPR_OPERAND && parser->nesting == 0)
        return NULL;
    for (int i = 0; i < COUNT_OF(binary_operators); i++) {
        if (looking_at(parser, binary_operators[i].text))
            return &binary_operators[i];
    }
    return NULL;
}

static int parse_binary(Parser *parser, int level)
{
    const int start = parser->at;
    const NameSet outer = parser->names;
    int left = parse_unary(parser);
    const Symbol *symbol;

    while (left && (symbol = binary_operator(parser)) && symbol->level >= level) {
        take(parser, symbol->text);
        if (symbol->op != OP_AND && symbol->op != OP_OR && names_of(parser, left) != NAMES_NONE)
            parser->names = names_of(parser, left);

        const Node node = {symbol->op, .operands = {left, parse_binary(parser, symbol->level + 1)}};

        parser->names = outer;
        left = node.operands[1] ? add(parser, start, node) : NO_NODE;
    }
    return left;
}

static int parse_choice(Parser *parser)
{
    const int start = parser->at;
    Node node = {OP_CHOICE, .operands = {parse_binary(parser, 0)}};

    if (node.operands[0] && looking_at(parser, "=")) {
        error_set(parser->error, "'=' is not an operator: compare with '==', or assign with 'set'");
        return NO_NODE;
    }
    if (!node.operands[0] || !take(parser, "?"))
        return node.operands[0];
    node.operands[1] = descend(parser, parse_choice);
    if (!node.operands[1] || !expect(parser, ":"))
        return NO_NODE;
    node.operands[2] = descend(parser, parse_choice);
    return node.operands[2] ? add(parser, start, node) : NO_NODE;
}

static int parse_path(Parser *parser)
{
    if (!isalpha((unsigned char)*ahead(parser)))
        return missing(parser, "a path");

    const int index = parse_name(parser);
    const Node *node = &parser->expr->nodes.items[index];

    if (!index || (node->op == OP_PLACE && node->field != NO_FIELD))
        return index;
    error_set(parser->error, "'%.*s' is not the path of one field", parser->end, parser->text);
    return NO_NODE;
}

Expr *expr_parse(const char **text, ExprSyntax syntax, SimError *error)
{
    Expr *expr = memory_zeroed(sizeof *expr);
    Parser parser = {
        .text = *text + strspn(*text, " "),
        .form = syntax.form,
        .names = syntax.names,
        .scopes = {GROUP_ROOT, syntax.scope},
        .scope_count = syntax.scope == GROUP_ROOT ? 1 : 2,
        .marks = syntax.marks,
        .expr = expr,
        .error = error,
    };

    add_constant(&parser, 0, value_whole(0)); /* in the place of NO_NODE */
    expr->scope = syntax.scope;
    expr->root = syntax.form == EXPR_PATH ? parse_path(&parser) : parse_choice(&parser);
    if (!expr->root) {
        expr_free(expr);
        return NULL;
    }
    expr->text = memory_strdup(parser.text);
    expr->text[parser.end] = '\0';
    *text = ahead(&parser);
    return expr;
}

void expr_free(Expr *expr)
{
    if (!expr)
        return;
    free(expr->text);
    free(expr->nodes.items);
    free(expr);
}

const char *expr_text(const Expr *expr)
{
    return expr->text;
}

bool expr_mentions(const Expr *expr, GroupId group, int field)
{
    for (size_t i = 0; i < expr->nodes.count; i++) {
        const Node *node = &expr->nodes.items[i];

        if (node->op == OP_PLACE && node->group == group && node->field == field)
            return true;
    }
    return false;
}

const char *expr_function_name(int index)
{
    return index < COUNT_OF(functions) ? functions[index].text : NULL;
}
