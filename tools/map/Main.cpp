#include "map/Commands.h"

int main(int argc, char** argv) {
    using namespace talus;
    return run_program("talus-map",
                       [&](Warnings& warnings) { return run_command(map_commands, argc, argv, warnings); });
}
