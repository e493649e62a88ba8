#include "Scenario/LevelScript.h"

#include "MML/Values.h"

namespace talus {
namespace {

using namespace mml;

std::vector<const XmlElement*> blocks_named(const XmlDocument& script, std::string_view name) {
    std::vector<const XmlElement*> blocks;
    for (const XmlElement* root : script.top.children_named("marathon_levels")) {
        for (const XmlElement* block : root->children_named(name)) blocks.push_back(block);
    }
    return blocks;
}

}  // namespace

void LevelCommands::add(const XmlElement& block) {
    for (const XmlElement& command : block.children) {
        const std::optional<int> resource = integer_in(command, "resource", 0, most_short);
        if (command.name == "mml" && resource) mml.push_back(*resource);
        if (command.name == "music") music.emplace_back(text_in(command, "file"));
        if (command.name == "random_order") read_boolean(command, "on", shuffles.emplace(shuffles.value_or(false)));
    }
}

LevelCommands default_commands(const XmlDocument& script) {
    LevelCommands commands;
    for (const XmlElement* block : blocks_named(script, "default")) commands.add(*block);
    return commands;
}

LevelCommands commands_for_level(const XmlDocument& script, int level) {
    LevelCommands commands;
    for (const XmlElement* block : blocks_named(script, "level")) {
        if (integer_in(*block, "index", level, level)) commands.add(*block);
    }
    return commands;
}

EndScreens end_screens_of(const XmlDocument& script) {
    EndScreens screens;
    for (const XmlElement* element : blocks_named(script, "end_screens")) {
        read_integer(*element, "index", 0, most_short, screens.first);
        read_integer(*element, "count", 0, most_short, screens.count);
    }
    return screens;
}

}  // namespace talus
