#include "Game/Saves/RecentFiles.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "Client/Window.h"
#include "Core/Text.h"
#include "Game/Saves/ScenarioSearch.h"
#include "Game/State/GameState.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"

namespace talus {
namespace {

constexpr std::size_t most_known = 500;
/// Lines are only appended, so that two runs at once lose nothing, until the list has this many.
constexpr std::size_t most_lines = 4 * most_known;

/// The oldest first. A path is bytes, in whatever encoding its folders have.
std::vector<KnownFile> lines_in(const std::string& list) {
    std::vector<KnownFile> lines;
    std::ifstream in(list, std::ios::binary);
    for (KnownFile file; in >> file.checksum && in.get() == '\t' && std::getline(in, file.name, '\t') &&
                         std::getline(in, file.path);)
        lines.push_back(file);
    return lines;
}

/// The latest first, and each path once.
std::vector<KnownFile> latest_of(std::vector<KnownFile> lines) {
    std::reverse(lines.begin(), lines.end());
    std::set<std::string> seen;
    std::erase_if(lines, [&](const KnownFile& file) { return !seen.insert(file.path).second; });
    lines.resize(std::min(lines.size(), most_known));
    return lines;
}

std::string line_for(const KnownFile& file) {
    return fmt::format("{}\t{}\t{}\n", file.checksum, file.name, file.path);
}

void remember(KnownFile file, const std::string& list) {
    file = {file.checksum, printable(file.name), canonical_path(file.path)};
    const std::vector<KnownFile> lines = lines_in(list);
    const std::vector<KnownFile> known = latest_of(lines);
    if (file.path.find('\n') != std::string::npos || std::count(known.begin(), known.end(), file) > 0) return;
    if (lines.size() > most_lines) {
        std::string text;
        for (const KnownFile& kept : known) text.insert(0, line_for(kept));
        write_files({{list, ByteView(text)}});
    }
    std::ofstream(list, std::ios::binary | std::ios::app) << line_for(file);
}

}  // namespace

std::vector<KnownFile> read_known_files(const std::string& list) {
    return latest_of(lines_in(list));
}

void remember_files_of(const GameState& game, const std::string& list) {
    const ScenarioOptions& choice = game.options.scenario;
    try {
        if (game.scenario && !choice.path.empty())
            remember({game.reference.checksum, game.reference.name, choice.path}, list);
        for (const std::string& art : {choice.shapes_file, choice.sounds_file}) {
            if (!art.empty()) remember({0, stored_name_of(art), art}, list);
        }
    } catch (const InputError&) {
        return;
    }
}

std::string known_files_path() {
    try {
        return joined_path(player_folder(), "Scenarios.txt");
    } catch (const InputError&) {
        return {};
    }
}

}  // namespace talus
