/* What an expression comes to, and how that is written. */
#include "expr/value.h"

#include <inttypes.h>
#include <string.h>

#include "base/csv.h"

Value value_text(const char *text)
{
    Value value = {.kind = VALUE_TEXT};

    snprintf(value.text, sizeof value.text, "%s", text);
    return value;
}

Value value_of_field(const World *world, FieldRef ref)
{
    const Field *field = field_of(ref);

    if (field->type == FIELD_FLOAT)
        return value_real(VALUE_FLOAT, field_read(world, ref));
    if (field->type == FIELD_TEXT)
        return value_text(field_text(world, ref));
    return (Value){.names = field->names, .whole = (int64_t)field_read(world, ref)};
}

bool value_same(const Value *a, const Value *b)
{
    if (a->kind != b->kind)
        return false;
    if (a->kind == VALUE_WHOLE)
        return a->whole == b->whole;
    if (a->kind == VALUE_TEXT)
        return strcmp(a->text, b->text) == 0;
    return a->kind == VALUE_NOTHING || a->real == b->real || (isnan(a->real) && isnan(b->real));
}

static Phrase double_phrase(double real)
{
    for (int digits = DBL_DIG;; digits++) {
        const Phrase result = phrase("%.*g", digits, real);

        if (digits == DBL_DECIMAL_DIG || strtod(result.text, NULL) == real)
            return result;
    }
}

static Phrase bare_phrase(const Value *value)
{
    Phrase result;

    if (value->kind == VALUE_WHOLE)
        return phrase("%" PRId64, value->whole);
    if (value->kind == VALUE_TEXT)
        return phrase("\"%s\"", value->text);
    if (value->kind == VALUE_ENTITY)
        return entity_phrase(value->entity);
    if (value->kind == VALUE_NOTHING)
        return phrase("nothing");
    if (value->kind == VALUE_DOUBLE && isfinite(value->real))
        return double_phrase(value->real);
    float_format((float)value->real, result.text);
    return result;
}

static Phrase flag_names(NameSet set, int64_t flags)
{
    Phrase names = {""};

    for (int32_t bit = 1; bit < names_limit(set); bit *= 2) {
        if (flags & bit && name_of(set, bit))
            names = phrase("%s%s%s", names.text, *names.text ? "|" : "", name_of(set, bit));
    }
    return names;
}

Phrase value_name(const Value *value)
{
    const char *name = NULL;

    if (value->kind != VALUE_WHOLE || value->names == NAMES_NONE)
        return (Phrase){""};
    if (value->names == NAMES_CREATURE_FLAG || value->names == NAMES_KEY)
        return flag_names(value->names, value->whole);
    if (value->whole >= 0 && value->whole < names_limit(value->names))
        name = name_of(value->names, (int32_t)value->whole);
    return phrase("%s", name ? name : "");
}

Phrase value_phrase(const Value *value)
{
    const Phrase number = bare_phrase(value), name = value_name(value);

    return *name.text ? phrase("%s (%s)", number.text, name.text) : number;
}

Phrase value_word(const Value *value)
{
    const Phrase name = value->kind == VALUE_TEXT ? phrase("%s", value->text) : value_name(value);

    return *name.text || value->kind == VALUE_TEXT ? name : bare_phrase(value);
}

Phrase value_bits(const Value *value)
{
    if (value->kind == VALUE_TEXT)
        return bare_phrase(value);
    if (value->kind != VALUE_WHOLE) {
        const union {
            float real;
            uint32_t bits;
        } pun = {(float)value->real};

        return phrase("0x%08" PRIx32, pun.bits);
    }
    if (value->whole < 0 && value->whole >= INT32_MIN)
        return phrase("0x%" PRIx32, (uint32_t)value->whole);
    return phrase("0x%" PRIx64, (uint64_t)value->whole);
}

/* JSON has no way to write a byte that is not UTF-8, so it is a '?' as on a terminal. */
static json_t *any_text_json(Value value)
{
    json_t *string = json_string(value.text);

    if (string)
        return string;
    text_make_plain(value.text);
    return json_string(value.text);
}

json_t *value_json(const Value *value)
{
    if (value->kind == VALUE_WHOLE)
        return json_integer(value->whole);
    if (value->kind == VALUE_TEXT)
        return any_text_json(*value);
    if (value->kind == VALUE_NOTHING)
        return json_null();
    /* By way of its text, so that the float 0.65 is not written as 0.649999976158142. */
    return isfinite(value->real) ? json_real(strtod(bare_phrase(value).text, NULL)) : json_null();
}

void value_csv(FILE *out, const Value *value)
{
    if (value->kind == VALUE_TEXT)
        csv_text(out, value->text);
    else if (value->kind != VALUE_NOTHING)
        fputs(bare_phrase(value).text, out);
}
