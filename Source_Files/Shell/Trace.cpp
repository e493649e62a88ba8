#include "Shell/Trace.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>

#include "Core/Program.h"

namespace talus {

std::string trace_line(const Game& game) {
    const Player& player = game.world.players.front();
    // Six decimals tell any two fine positions apart. The yaw is the whole step that motion uses.
    return fmt::format(
        R"({{"tick":{},"level":{},"hash":"{:016x}","player":{{"x":{:.6f},"y":{:.6f},"z":{:.6f},"yaw":{:.6f},)"
        R"("pitch":{:.6f},"polygon":{},"grounded":{},"health":{},"oxygen":{}}},"monsters":[],"impacts":[]}})"
        "\n",
        game.world.ticks, game.level_number, hash_of(game.world), fine_to_world(player.position.x),
        fine_to_world(player.position.y), fine_to_world(player.feet),
        to_degrees(whole_steps(player.yaw) * fine_step), to_degrees(player.pitch), player.polygon, player.grounded,
        player.vitals.health, player.vitals.oxygen);
}

TraceWriter::TraceWriter(std::string path)
    : path_(std::move(path)), file_(nullptr, [](std::FILE* file) { return std::fclose(file); }) {
    if (path_.empty() || path_ == "-") return;
    file_.reset(std::fopen(path_.c_str(), "wb"));
    if (!file_) refuse();
}

void TraceWriter::write(const Game& game) {
    if (path_ == "-") print_result(trace_line(game));
    if (file_ && (std::fputs(trace_line(game).c_str(), file_.get()) == EOF || std::fflush(file_.get()) != 0))
        refuse();
}

void TraceWriter::refuse() const {
    throw InputError({path_}, fmt::format("cannot write the trace: {}", std::strerror(errno)),
                     "Check that its folder exists, may be written to and has room.");
}

}  // namespace talus
