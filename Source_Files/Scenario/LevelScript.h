// What a map's TEXT resource 128 says to do on entering each level.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "MML/Xml/Xml.h"
#include "Scenario/Scenario.h"

namespace talus {

constexpr int level_script_resource = 128;

/// The commands of some blocks, added up.
struct LevelCommands {
    /// The numbers of TEXT resources.
    std::vector<int> mml;
    std::vector<std::string> music;
    std::optional<bool> shuffles;

    void add(const XmlElement& block);
    void add_music(const XmlElement& block);
};

/// What the `default_levels` of an MML document add to the `default` blocks.
LevelCommands default_music(const XmlDocument& document);
/// The `default` blocks, which come before those of every level.
LevelCommands default_commands(const XmlDocument& script);
std::map<int, LevelCommands> commands_by_level(const XmlDocument& script);
EndScreens end_screens_of(const XmlDocument& script);

}  // namespace talus
