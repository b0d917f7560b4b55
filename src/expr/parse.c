/* Text to tree: constants, and operators by precedence climbing. */
#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "base/script_line.h"
#include "expr/parser.h"
#include "sim/array.h"

enum { MAX_DEPTH = 200 };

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

static int parse_choice(Parser *parser);

static NameSet names_of(const Parser *parser, int index)
{
    const Node *node = &parser->expr->nodes.items[index];

    if (node->op == OP_PLACE && node->field != NO_FIELD)
        return field_groups[node->group].fields[node->field].names;
    if (node->op == OP_VARIABLE)
        return node->variable->value.names;
    return node->op == OP_AT ? names_of(parser, node->operands[1]) : node->constant.names;
}

int parse_nested(Parser *parser, NameSet names)
{
    const NameSet outer = parser->names;

    parser->names = names;
    parser->nesting++;
    const int node = parse_choice(parser);
    parser->nesting--;
    parser->names = outer;
    return node;
}

bool number_starts(const char *text)
{
    return isdigit((unsigned char)text[text[0] == '.']);
}

bool number_parse(const char **rest, Value *value, SimError *error)
{
    const char *text = *rest;
    char *whole_end, *end;

    errno = 0;
    *value = value_whole(strtoll(text, &whole_end, strncasecmp(text, "0x", 2) ? 10 : 16));
    bool fits = errno == 0;
    const double real = strtod(text, &end);

    if (starts_range(whole_end))
        end = whole_end;
    if (end != whole_end) {
        const bool suffixed = tolower((unsigned char)*end) == 'f';

        *value = value_real(suffixed ? VALUE_FLOAT : VALUE_DOUBLE, real);
        fits = isfinite(value->real);
        end += suffixed;
    }
    const bool dotted = *end == '.' && !starts_range(end);
    const size_t excess = dotted + expr_name_length(end + dotted);

    *rest = end;
    return (fits && !excess) ||
           error_set(error, "'%.40s' is %s", phrase("%.*s", (int)(end + excess - text), text).text,
                     excess ? "not a number" : "too large");
}

static int parse_number(Parser *parser)
{
    const int start = parser->at;
    const char *end = ahead(parser);
    Value value;

    if (!number_parse(&end, &value, parser->error))
        return NO_NODE;
    advance(parser, (size_t)(end - ahead(parser)));
    return add_constant(parser, start, value);
}

static int parse_text(Parser *parser)
{
    const int start = parser->at;
    const char *end = ahead(parser);
    char *text = script_take_string(&end, parser->error);
    int node = NO_NODE;

    if (text && strlen(text) >= FIELD_TEXT_SIZE) {
        error_set(parser->error, "text in an expression has at most %d bytes", FIELD_TEXT_SIZE - 1);
    } else if (text) {
        advance(parser, (size_t)(end - ahead(parser)));
        node = add_constant(parser, start, value_text(text));
    }
    free(text);
    return node;
}

static int parse_primary(Parser *parser)
{
    const char *text = ahead(parser);

    if (number_starts(text))
        return parse_number(parser);
    if (*text == '"')
        return parse_text(parser);
    if (variable_length(text))
        return parse_variable(parser);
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

static bool is_field(const Node *node)
{
    return node->op == OP_PLACE && node->field != NO_FIELD;
}

static bool may_be_slot(const Node *node)
{
    return (node->op == OP_PLACE && group_has_position(node->group) &&
            node->group != GROUP_PLAYER) ||
           node->op == OP_NEAREST || node->op == OP_VARIABLE;
}

static int parse_path(Parser *parser)
{
    if (!isalpha((unsigned char)*ahead(parser)) && !variable_length(ahead(parser)))
        return missing(parser, "a path");

    const int index = parse_primary(parser);
    const Node *node = &parser->expr->nodes.items[index];

    if (!index || is_field(node) || (parser->form == EXPR_PATH_OR_SLOT && may_be_slot(node)))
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
        .locals = syntax.locals,
        .is_tick = syntax.is_tick,
        .marks = syntax.marks,
        .variables = syntax.variables,
        .text_only = syntax.text_only,
        .expr = expr,
        .error = error,
    };

    add_constant(&parser, 0, value_whole(0)); /* in the place of NO_NODE */
    expr->scope = syntax.scope;
    expr->root = syntax.form >= EXPR_PATH ? parse_path(&parser) : parse_choice(&parser);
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

bool expr_list_parse(const char **text, ExprSyntax syntax, ExprList *list, SimError *error)
{
    for (Expr *expr; (expr = expr_parse(text, syntax, error)); ++*text) {
        LIST_PUSH(list, expr); /* NOLINT(bugprone-sizeof-expression): a list of pointers */
        if (**text != ',')
            return true;
    }
    return false;
}

void expr_list_free(ExprList *list)
{
    for (size_t i = 0; i < list->count; i++)
        expr_free(list->items[i]);
    free(list->items);
    *list = (ExprList){0};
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

bool expr_is_condition(const Expr *expr)
{
    const Node *root = &expr->nodes.items[expr->root];

    if (root->op == OP_PLACE && root->field != NO_FIELD) {
        const FieldType type = field_groups[root->group].fields[root->field].type;

        return type == FIELD_FLAG || type == FIELD_ACTIVE;
    }
    return op_compares(root->op) || root->op == OP_AND || root->op == OP_OR || root->op == OP_NOT;
}

bool expr_is_field(const Expr *expr)
{
    return is_field(&expr->nodes.items[expr->root]);
}

const Variable *expr_variable(const Expr *expr)
{
    return expr->nodes.items[expr->root].variable;
}
