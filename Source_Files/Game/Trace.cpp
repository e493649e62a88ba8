#include "Game/Trace.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "Core/Program.h"
#include "Game/State/GameState.h"
#include "GameWorld/Collision/Sweep.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"

namespace talus {
namespace {

std::string fields_of(const Spot& spot) {
    return fmt::format(R"("x":{:.6f},"y":{:.6f},"z":{:.6f},"polygon":{})", fine_to_world(spot.position.x),
                       fine_to_world(spot.position.y), fine_to_world(spot.z), spot.polygon);
}

std::string monsters_of(const World& world) {
    std::string list;
    for (const Monster& monster : world.monsters) {
        if (!monster.is_alive()) continue;
        list += fmt::format(R"({}{{"id":{},"type":{},{},"health":{}}})", list.empty() ? "" : ",", monster.id,
                            monster.type, fields_of(monster.spot), monster.health);
    }
    return list;
}

std::string impacts_of(const World& world) {
    std::string list;
    for (const Event& event : world.events) {
        if (event.kind != EventKind::impact) continue;
        list += fmt::format(R"({}{{{},"surface":"{}"}})", list.empty() ? "" : ",", fields_of(event.spot),
                            name_of(static_cast<HitKind>(event.subject)));
    }
    return list;
}

std::string trace_line(const GameState& game) {
    const Player& player = game.local_player();
    // Six decimals distinguish any two fine positions. The yaw is the whole angle that movement uses.
    return fmt::format(
        R"({{"tick":{},"level":{},"hash":"{:016x}","player":{{"x":{:.6f},"y":{:.6f},"z":{:.6f},"yaw":{:.6f},)"
        R"("pitch":{:.6f},"polygon":{},"grounded":{},"health":{},"oxygen":{}}},"monsters":[{}],"impacts":[{}]}})"
        "\n",
        game.world.ticks, game.level_number, hash_of(game.world), fine_to_world(player.position.x),
        fine_to_world(player.position.y), fine_to_world(player.feet),
        to_degrees(to_whole_angle(player.yaw) * fine_step), to_degrees(player.pitch), player.polygon,
        player.grounded, player.vitals.health, player.vitals.oxygen, monsters_of(game.world),
        impacts_of(game.world));
}

}  // namespace

TraceWriter::TraceWriter(std::string path) : path_(std::move(path)) {
    if (path_.empty() || path_ == "-") return;
    check_output_paths({path_}, {});
    holds_older_trace_ = is_file(path_) && !is_stream(path_);
    open("ab");
}

void TraceWriter::open(const char* mode) {
    file_.reset(std::fopen(path_.c_str(), mode));
    if (!file_) throw_error();
}

void TraceWriter::discard_older_trace() {
    if (std::exchange(holds_older_trace_, false)) open("wb");
}

void TraceWriter::after_tick(const GameState& game) {
    discard_older_trace();
    if (path_ == "-") print_result(trace_line(game));
    if (file_ && (std::fputs(trace_line(game).c_str(), file_.get()) == EOF || std::fflush(file_.get()) != 0))
        throw_error();
}

void TraceWriter::throw_error() const {
    throw InputError({path_}, fmt::format("cannot write the trace: {}", std::strerror(errno)),
                     "Check that its folder exists, may be written to and has room.");
}

}  // namespace talus
