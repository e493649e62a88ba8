#include "map/Commands.h"

namespace talus {

void describe_physics(Command& command) {
    command.runs([](Warnings&) -> int { throw UsageError("this command is not built yet"); });
}

}  // namespace talus
