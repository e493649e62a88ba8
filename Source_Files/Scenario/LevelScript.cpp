#include "Scenario/LevelScript.h"

#include "MML/Xml/MmlValues.h"

namespace talus {

using namespace mml;

constexpr std::string_view script_root = "marathon_levels";

void LevelCommands::add(const XmlElement& block) {
    for (const XmlElement* command : block.children_named("mml")) {
        if (const auto resource = required_integer(*command, "resource", 0, max_int16)) mml.push_back(*resource);
    }
    add_music(block);
}

void LevelCommands::add_music(const XmlElement& block) {
    for (const XmlElement* command : block.children_named("music"))
        music.emplace_back(text_attribute(*command, "file"));
    for (const XmlElement* command : block.children_named("random_order"))
        read_boolean(*command, "on", shuffles.emplace(shuffles.value_or(false)));
}

LevelCommands default_music(const XmlDocument& document) {
    LevelCommands commands;
    for (const XmlElement* section : document.sections("default_levels")) commands.add_music(*section);
    return commands;
}

LevelCommands default_commands(const XmlDocument& script) {
    LevelCommands commands;
    for (const XmlElement* block : script.sections("default", script_root)) commands.add(*block);
    return commands;
}

std::map<int, LevelCommands> commands_by_level(const XmlDocument& script) {
    std::map<int, LevelCommands> commands;
    for (const XmlElement* block : script.sections("level", script_root)) {
        if (const auto level = required_integer(*block, "index", -max_int16, max_int16))
            commands[*level].add(*block);
    }
    return commands;
}

EndScreens end_screens_of(const XmlDocument& script) {
    EndScreens screens;
    for (const XmlElement* element : script.sections("end_screens", script_root)) {
        read_integer(*element, "index", 0, max_int16, screens.first);
        read_integer(*element, "count", 0, max_int16, screens.count);
    }
    return screens;
}

}  // namespace talus
