// Builds MML documents from their sections.
#pragma once

#include <string>

#include "MML/Settings/SettingsReader.h"

namespace talus::test {

inline std::string mml(const std::string& sections) {
    return "<marathon>" + sections + "</marathon>";
}

inline std::vector<XmlDocument> mml_of(const std::string& sections) {
    return {parse_xml("test.mml", ByteView(mml(sections)))};
}

/// Applies the sections to Infinity's standard settings.
inline ScenarioSettings settings_from(const std::string& sections) {
    ScenarioSettings settings = standard_settings(false);
    apply_mml(mml_of(sections).front(), settings);
    return settings;
}

}  // namespace talus::test
