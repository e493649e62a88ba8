#include "Game/Saves/RecentFiles.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "Core/Text.h"
#include "Game/Saves/ScenarioSearch.h"
#include "Game/State/GameState.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"

namespace talus {
namespace {

constexpr std::size_t max_recent_files = 500;
/// The list is only appended to, so that concurrent runs lose nothing, and is compacted at this length.
constexpr std::size_t max_list_lines = 4 * max_recent_files;

/// Reads every line, oldest first. Paths are raw bytes in any encoding.
std::vector<RecentFile> lines_in(const std::string& list) {
    std::vector<RecentFile> lines;
    std::ifstream in(list, std::ios::binary);
    for (RecentFile file; in >> file.checksum && in.get() == '\t' && std::getline(in, file.name, '\t') &&
                          std::getline(in, file.path);)
        lines.push_back(file);
    return lines;
}

/// Also drops repeated paths, and all beyond `max_recent_files`.
std::vector<RecentFile> newest_first(std::vector<RecentFile> lines) {
    std::ranges::reverse(lines);
    std::set<std::string> seen;
    std::erase_if(lines, [&](const RecentFile& file) { return !seen.insert(file.path).second; });
    lines.resize(std::min(lines.size(), max_recent_files));
    return lines;
}

std::string line_for(const RecentFile& file) {
    return fmt::format("{}\t{}\t{}\n", file.checksum, file.name, file.path);
}

void remember(RecentFile file, const std::string& list) {
    file = {file.checksum, printable(file.name), canonical_path(file.path)};
    const std::vector<RecentFile> lines = lines_in(list);
    const std::vector<RecentFile> known = newest_first(lines);
    if (file.path.find('\n') != std::string::npos || std::ranges::count(known, file) > 0) return;
    if (lines.size() > max_list_lines) {
        std::string text;
        for (const RecentFile& kept : known) text.insert(0, line_for(kept));
        write_files({{list, ByteView(text)}});
    }
    std::ofstream(list, std::ios::binary | std::ios::app) << line_for(file);
}

}  // namespace

std::vector<RecentFile> read_recent_files(const std::string& list) {
    return newest_first(lines_in(list));
}

void add_to_recent_files(const GameState& game, const std::string& list) {
    const ScenarioOptions& options = game.options.scenario;
    try {
        if (game.scenario && !options.path.empty())
            remember({game.reference.checksum, game.reference.name, options.path}, list);
        for (const std::string& art : {options.shapes_file, options.sounds_file}) {
            if (!art.empty()) remember({0, utf8_file_name(art), art}, list);
        }
    } catch (const InputError&) {
        return;
    }
}

}  // namespace talus
