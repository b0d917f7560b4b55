/* Prints the list of commands in crimson-debugger(7), or with any argument just their names. */
#include <string.h>

#include "debug/command.h"

enum { SOURCE_WIDTH = 76 };

/* Returns how many bytes it took, with backslashes and quotation marks as roff spells them. */
static int print_escaped(const char *text, int length)
{
    int printed = 0;

    for (int i = 0; i < length; i++) {
        if (text[i] == '\\' || text[i] == '"')
            printed += printf("%s", text[i] == '"' ? "\\(dq" : "\\e");
        else
            printed += printf("%c", text[i]);
    }
    return printed;
}

/* A sentence to a line, as mdoc likes, and none that could be taken for a request. */
static void print_sentences(const char *text)
{
    int column = 0;

    while (*text) {
        const int length = (int)strcspn(text, " ");

        if (column + length >= SOURCE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += printf("%s", column ? " " : strchr(".'", *text) ? "\\&" : "");
        column += print_escaped(text, length);
        text += length;
        if (text[-1] == '.' || !*text) {
            putchar('\n');
            column = 0;
        }
        text += strspn(text, " ");
    }
}

static void print_command(const Command *command)
{
    printf(".It Ic %s", command->name);
    if (*command->usage) {
        printf(" No \"");
        print_escaped(command->usage, (int)strlen(command->usage));
        putchar('"');
    }
    printf("\n%c%s.\n", command->summary[0] & ~' ', command->summary + 1);
    if (command->details)
        print_sentences(command->details);
    if (command->aliases)
        printf("Also:\n.Ic \"%s\" .\n", command->aliases);
}

int main(int argc, char **argv)
{
    const CommandGroup *group;

    (void)argv;
    for (int i = 0; argc > 1 && command_at(i); i++)
        puts(command_at(i)->name);
    for (int i = 0; argc == 1 && (group = command_group(i)); i++) {
        printf(".Ss %s\n.Bl -tag -width Ds\n", group->title);
        for (int c = 0; c < group->count; c++)
            print_command(&group->commands[c]);
        puts(".El");
    }
    return 0;
}
