// What a map's TEXT resource 128 says to do on entering each level.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "MML/Xml.h"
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
};

/// The `default` blocks, which come before those of every level.
LevelCommands default_commands(const XmlDocument& script);
LevelCommands commands_for_level(const XmlDocument& script, int level);
EndScreens end_screens_of(const XmlDocument& script);

}  // namespace talus
