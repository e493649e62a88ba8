#include "Scenario/TerminalLoader.h"

#include <fmt/core.h>

#include <algorithm>

#include "Files/Terminals/TerminalChunk.h"
#include "Files/Terminals/TerminalCompiler.h"

namespace talus {

std::vector<Terminal> load_terminals(const MapFile& map, int level, const std::vector<std::string>& resource_files,
                                     Warnings& warnings, ForkSearch search) {
    std::vector<Terminal> terminals;
    try {
        terminals = read_terminals(map.entry(level).payload("term"));
    } catch (const FormatError& error) {
        warnings.add({map.path()}, fmt::format("the terminals of level {} will not work: {}", level, error.what()));
    }
    const Index in_chunk = count_of(terminals);
    constexpr int first_resource = 1000;
    constexpr int resources_per_level = 10;
    for (const std::string& path : resource_files) {
        const Bytes fork = read_forks_or_resources(path, search).resources;
        for (Index i = in_chunk; i < resources_per_level; ++i) {
            if (is_index_of(i, terminals) && !terminals[i].pages.empty()) continue;
            try {
                const auto text = find_resource(fork, "term", first_resource + resources_per_level * level + i);
                if (!text) continue;
                Terminal terminal = compile_marathon_1_terminal(*text);
                terminals.resize(std::max(count_of(terminals), i + 1));
                terminals[i] = std::move(terminal);
            } catch (const FormatError& error) {
                warnings.add({path}, fmt::format("a terminal of level {} will not work: {}", level, error.what()));
            }
        }
    }
    return terminals;
}

}  // namespace talus
