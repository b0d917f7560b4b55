/*
 * What the two halves of the parser share. Each parse_*() returns a node, or NO_NODE for an error.
 */
#pragma once

#include <string.h>

#include "expr/tree.h"

enum { MAX_SCOPES = 8 };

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
    const ExprLocal *locals;
    bool is_tick; /* of the operand being read */
    const Marks *marks;
    const Variables *variables;
    bool text_only;
    Expr *expr;
    SimError *error;
} Parser;

/* An expression inside brackets of any kind. */
int parse_nested(Parser *parser, NameSet names);

/* What starts with a name: a path, a call, a mark or an id. And what starts with `$`. */
int parse_name(Parser *parser);
int parse_variable(Parser *parser);

/* The dots of A..B belong to neither end. */
static inline bool starts_range(const char *text)
{
    return text[0] == '.' && text[1] == '.';
}

static inline const char *ahead(const Parser *parser)
{
    return parser->text + parser->at;
}

static inline void advance(Parser *parser, size_t length)
{
    parser->end = parser->at + (int)length;
    parser->at = parser->end + (int)strspn(parser->text + parser->end, " ");
}

static inline bool looking_at(const Parser *parser, const char *token)
{
    return strncmp(ahead(parser), token, strlen(token)) == 0;
}

static inline bool take(Parser *parser, const char *token)
{
    if (!looking_at(parser, token))
        return false;
    advance(parser, strlen(token));
    return true;
}

static inline int missing(Parser *parser, const char *what)
{
    if (*ahead(parser))
        error_set(parser->error, "expected %s before '%.24s'", what, ahead(parser));
    else
        error_set(parser->error, "expected %s at the end of the line", what);
    return NO_NODE;
}

static inline bool expect(Parser *parser, const char *token)
{
    return take(parser, token) || missing(parser, phrase("'%s'", token).text);
}

/* Adds a node whose text runs from `start` to the last token read. */
static inline int add(Parser *parser, int start, Node node)
{
    node.start = start;
    node.end = parser->end;
    LIST_PUSH(&parser->expr->nodes, node);
    return (int)parser->expr->nodes.count - 1;
}

static inline int add_constant(Parser *parser, int start, Value value)
{
    return add(parser, start, (Node){.op = OP_CONSTANT, .constant = value});
}
