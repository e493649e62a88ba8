// The level script, a map's TEXT resource 128, which lists the MML and music for each level.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "MML/Xml/Xml.h"
#include "Scenario/Scenario.h"

namespace talus {

constexpr int level_script_resource = 128;

/// The accumulated commands of one or more blocks of the script.
struct LevelCommands {
    /// IDs of the TEXT resources to apply.
    std::vector<int> mml;
    std::vector<std::string> music;
    std::optional<bool> shuffles;

    void add(const XmlElement& block);
    void add_music(const XmlElement& block);
};

/// The music that an MML document's `<default_levels>` adds to the script's `<default>` blocks.
LevelCommands default_music(const XmlDocument& document);
/// The commands of the `<default>` blocks, which run before those of every level.
LevelCommands default_commands(const XmlDocument& script);
std::map<int, LevelCommands> commands_by_level(const XmlDocument& script);
EndScreens end_screens_of(const XmlDocument& script);

}  // namespace talus
