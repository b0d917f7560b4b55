/* The folder of saved screens. */
#include "store/screenshot.h"

#include "base/atomic_file.h"

bool screenshot_save(const Store *store, const Grid *grid, Path *path)
{
    static const char what[] = "the screen";
    char name[STAMPED_NAME_SIZE];
    AtomicFile file;
    SimError error;

    store_stamp("screens/", ".txt", name);
    if (!store_prepare(store, FOLDER_DATA, name, what, path))
        return false;
    if (!atomic_file_open(&file, path->text, &error))
        return store_not_saved(store, what, &error);
    grid_print(grid, file.stream);
    return atomic_file_commit(&file, &error) || store_not_saved(store, what, &error);
}
