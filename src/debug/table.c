/* A reply in aligned columns, which is also an array of objects. */
#include <string.h>

#include "debug/call.h"

void table_cell(Table *table, const char *text, json_t *value)
{
    LIST_PUSH(&table->cells, (TableCell){memory_strdup(text), value});
}

void table_head(Table *table, const char *headings)
{
    while (*headings) {
        const size_t length = strcspn(headings, " ");

        table_cell(table, phrase("%.*s", (int)length, headings).text, NULL);
        table->columns++;
        headings += length + (headings[length] == ' ');
    }
}

void table_retitle(Table *table, size_t column, const char *title)
{
    TableCell *heading = &table->cells.items[column];

    heading->value = json_string(heading->text);
    free(heading->text);
    heading->text = memory_strdup(title);
}

void table_text(Table *table, const char *text)
{
    table_cell(table, text, text_json(text));
}

void table_value(Table *table, Value value)
{
    table_cell(table, value_phrase(&value).text, value_json(&value));
}

static void say_row(const Table *table, const TableCell *row, const size_t *widths, FILE *out)
{
    size_t gap = 0;

    for (size_t column = 0; column < table->columns; column++) {
        const char *text = row[column].text;

        if (*text) {
            fprintf(out, "%*s%s", (int)gap, "", text);
            gap = 0;
        }
        gap += widths[column] - strlen(text) + 2;
    }
    fputc('\n', out);
}

static json_t *row_json(const Table *table, const TableCell *row)
{
    json_t *object = json_object();

    for (size_t column = 0; column < table->columns; column++) {
        const TableCell *heading = &table->cells.items[column];

        json_object_set(object, heading->value ? json_string_value(heading->value) : heading->text,
                        row[column].value);
    }
    return object;
}

void table_reply(Table *table, Call *call, const char *key)
{
    const TableCell *cells = table->cells.items;
    size_t *widths = memory_zeroed(table->columns * sizeof *widths);

    for (size_t i = 0; i < table->cells.count; i++) {
        if (widths[i % table->columns] < strlen(cells[i].text))
            widths[i % table->columns] = strlen(cells[i].text);
    }
    reply_set(call, key, json_array());
    for (size_t i = 0; i < table->cells.count; i += table->columns) {
        say_row(table, &cells[i], widths, call->out);
        if (i > 0)
            reply_append(call, key, row_json(table, &cells[i]));
    }
    free(widths);
    table_free(table);
}

void table_free(Table *table)
{
    for (size_t i = 0; i < table->cells.count; i++) {
        free(table->cells.items[i].text);
        json_decref(table->cells.items[i].value);
    }
    free(table->cells.items);
}
